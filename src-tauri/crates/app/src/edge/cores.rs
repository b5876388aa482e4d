//! Work spread over all cores.

use rayon::prelude::*;

/// The results are in the order of `items`.
pub(crate) fn map<T: Send, R: Send>(items: Vec<T>, each: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    items.into_par_iter().map(each).collect()
}

/// Adds up so many numbered parts, or those done by the time that one answers `None`.
pub(crate) fn sum<T: Default + Send>(
    parts: u64,
    part: impl Fn(u64) -> Option<T> + Send + Sync,
    plus: impl Fn(T, T) -> T + Send + Sync,
) -> T {
    (0..parts).into_par_iter().map(part).while_some().reduce(T::default, plus)
}
