//! Every change names the revision that it saw, so a retry counts once.

use serde::Deserialize;
use ts_rs::TS;

use crate::{Error, Result};

/// A game as the caller last saw it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameAt {
    pub game_id: String,
    pub revision: u32,
}

impl GameAt {
    pub(crate) fn check(&self, current: u32) -> Result<()> {
        if self.revision == current { Ok(()) } else { Err(Error::StaleRevision { seen: self.revision, current }) }
    }
}
