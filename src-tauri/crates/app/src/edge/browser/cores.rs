//! A browser's worker has one thread.

pub(crate) fn map<T, R>(items: Vec<T>, each: impl Fn(T) -> R) -> Vec<R> {
    items.into_iter().map(each).collect()
}

pub(crate) fn sum<T: Default>(parts: u64, part: impl Fn(u64) -> Option<T>, plus: impl Fn(T, T) -> T) -> T {
    (0..parts).map_while(part).fold(T::default(), plus)
}
