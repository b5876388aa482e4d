use bobing_app::Result;
use serde::Deserialize;
use tauri::State;

use super::Args;
use crate::keep_awake::KeepAwake;

#[derive(Deserialize)]
pub(super) struct Switch {
    pub(super) on: bool,
}

#[tauri::command]
pub(super) async fn keep_awake(display: State<'_, KeepAwake>, switch: Args<Switch>) -> Result<()> {
    display.set(switch.0.on);
    Ok(())
}
