//! What a feature keeps between calls but does not store.

use std::{
    any::{Any, TypeId},
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

/// One value of each type, which starts as its default.
#[derive(Default)]
pub(crate) struct Memory(Mutex<HashMap<TypeId, Box<dyn Any + Send>>>);

impl Memory {
    /// All of the memory waits for `work`, so keep it short.
    pub(crate) fn with<Kept: Any + Default + Send, T>(&self, work: impl FnOnce(&mut Kept) -> T) -> T {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = all.entry(TypeId::of::<Kept>()).or_insert_with(|| Box::new(Kept::default()));
        work(kept.downcast_mut().expect("each value is filed under its own type"))
    }
}
