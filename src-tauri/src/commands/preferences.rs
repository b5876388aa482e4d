//! Preferences that may be lost. The store drops a damaged file, and the UI checks each value.

use std::sync::Arc;

use bobing_app::{Error, Result, command::Command, commands};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tauri::Wry;
use tauri_plugin_store::{Store, StoreExt};
use ts_rs::TS;

use super::Call;

#[derive(Serialize, Deserialize, TS)]
#[ts(type = "Record<string, unknown>")]
struct Preferences(Map<String, Value>);

pub(super) const COMMANDS: &[Command<Call>] = commands!(
    /// All the stored preferences.
    #[marked(Projector)]
    fn preferences(call: &Call) -> Result<Preferences> {
        Ok(Preferences(store(call)?.entries().into_iter().collect()))
    }

    /// Stores the preferences given, and leaves the others.
    fn set_preferences(call: &Call, #[flatten] changes: Preferences) -> Result<()> {
        let store = store(call)?;
        for (key, value) in changes.0 {
            store.set(key, value);
        }
        store.save().map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error.into(),
            other => Error::unexpected(other),
        })
    }
);

fn store(call: &Call) -> Result<Arc<Store<Wry>>> {
    let file = call.backend.data_dir().join("preferences.json");
    call.window.store_builder(file).disable_auto_save().build().map_err(Error::unexpected)
}
