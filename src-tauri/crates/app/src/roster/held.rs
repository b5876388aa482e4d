//! The roster that was last picked, dropped or pasted. It stays here, so the page never names a path.

use std::sync::Arc;

use crate::{Error, Result, Session};

#[derive(Default)]
struct Held(Option<Result<Arc<[u8]>>>);

impl Session {
    /// Holds a roster, or why it could not be loaded, for the `read_roster` command.
    pub fn hold_roster(&self, loaded: Result<Vec<u8>>) {
        let held = Held(Some(loaded.map(Arc::from)));
        self.memory.with(|last: &mut Held| *last = held);
    }

    pub(super) fn held_roster(&self) -> Result<Arc<[u8]>> {
        self.memory.with(|last: &mut Held| last.0.clone()).unwrap_or(Err(Error::RosterEmpty))
    }
}
