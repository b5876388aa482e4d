//! Preferences that may be lost. The store drops a damaged file, and the UI checks each value.

use std::sync::Arc;

use bobing_app::{Error, Result};
use serde_json::{Map, Value};
use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Store, StoreExt};

use super::{Args, Backend};

fn store(shell: &AppHandle, backend: &Backend) -> Result<Arc<Store<Wry>>> {
    shell
        .store_builder(backend.data_dir().join("preferences.json"))
        .disable_auto_save()
        .build()
        .map_err(Error::unexpected)
}

#[tauri::command]
pub(super) async fn preferences(shell: AppHandle, backend: Backend<'_>) -> Result<Map<String, Value>> {
    Ok(store(&shell, &backend)?.entries().into_iter().collect())
}

#[tauri::command]
pub(super) async fn set_preferences(
    shell: AppHandle,
    backend: Backend<'_>,
    changes: Args<Map<String, Value>>,
) -> Result<()> {
    let store = store(&shell, &backend)?;
    for (key, value) in changes.0 {
        store.set(key, value);
    }
    store.save().map_err(|error| match error {
        tauri_plugin_store::Error::Io(error) => error.into(),
        other => Error::unexpected(other),
    })
}
