use bobing_app::Result;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, State, Window};

use super::{Args, Backend};
use crate::{backend::in_background, keep_awake::KeepAwake, logging, platform};

#[derive(Deserialize)]
pub(super) struct Switch {
    pub(super) on: bool,
}

#[tauri::command]
pub(super) async fn keep_awake(window: Window, display: State<'_, KeepAwake>, switch: Args<Switch>) -> Result<()> {
    display.set(window.label(), switch.0.on);
    Ok(())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct About {
    version: &'static str,
    data_dir: String,
    log_file: String,
    safe_graphics: bool,
}

#[tauri::command]
pub(super) async fn about(backend: Backend<'_>) -> Result<About> {
    let data_dir = backend.data_dir();
    Ok(About {
        version: env!("CARGO_PKG_VERSION"),
        data_dir: data_dir.display().to_string(),
        log_file: logging::file(data_dir).display().to_string(),
        safe_graphics: platform::has_safe_graphics(data_dir),
    })
}

/// Restarts the app in the mode asked for.
#[tauri::command]
pub(super) async fn set_safe_graphics(shell: AppHandle, backend: Backend<'_>, switch: Args<Switch>) -> Result<()> {
    platform::set_safe_graphics(backend.data_dir(), switch.0.on)?;
    in_background(move || {
        platform::restart(&shell);
        Ok(())
    })
    .await
}
