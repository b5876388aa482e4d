//! The one change feed that every screen follows.

use std::sync::{PoisonError, RwLock};

use serde::Serialize;
use ts_rs::TS;

use crate::Error;

/// Something was committed, or the backup after it failed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Change {
    /// The one game that was played on, or `None` if anything may have changed.
    pub game_id: Option<String>,
    /// That game's new revision, if it is known.
    pub revision: Option<u32>,
    /// Why the automatic backup failed. The history itself is saved.
    pub backup_failure: Option<Error>,
    /// Another history is open now, as after a restore: games may have gone, and revisions gone back.
    pub replaced: bool,
}

impl Change {
    pub(crate) fn of_game(id: &str, revision: u32) -> Self {
        Self { game_id: Some(id.to_owned()), revision: Some(revision), ..Self::default() }
    }

    /// Something at a game's table changed, but not its play.
    pub(crate) fn around_game(id: &str) -> Self {
        Self { game_id: Some(id.to_owned()), ..Self::default() }
    }
}

type Listener = Box<dyn Fn(&Change) + Send + Sync>;

#[derive(Default)]
pub(crate) struct Feed(RwLock<Vec<Listener>>);

impl Feed {
    pub(crate) fn subscribe(&self, listener: impl Fn(&Change) + Send + Sync + 'static) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).push(Box::new(listener));
    }

    pub(crate) fn publish(&self, change: &Change) {
        for listener in self.0.read().unwrap_or_else(PoisonError::into_inner).iter() {
            listener(change);
        }
    }
}
