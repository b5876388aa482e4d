//! What the host has put on the projector. It stays on this computer.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::StoredBanquet;
use crate::{
    Result,
    store::{columns, sql},
    text,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "show", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum ProjectorScene {
    Welcome,
    Rules,
    Countdown {
        /// In Unix milliseconds.
        ends_at: f64,
        /// What is counted down to.
        label: String,
    },
    Tables,
    Final,
    Draw,
}

impl StoredBanquet {
    pub(super) fn scene(&self, db: &Connection) -> Result<Option<ProjectorScene>> {
        sql!("scene").first(db, [self.key], columns::json)
    }

    pub(super) fn set_scene(&self, db: &Connection, scene: Option<ProjectorScene>) -> Result<()> {
        if let Some(ProjectorScene::Countdown { label, .. }) = &scene {
            text::title(Some(label))?;
        }
        match scene {
            Some(scene) => sql!("set_scene").run(db, (self.key, columns::json_for(scene))),
            None => sql!("remove_scene").run(db, [self.key]),
        }
    }
}
