use bobing_app::{
    Result,
    play::{self, Game, GameAt, LogEntry, NewGame, RealThrow, Rolled, RulesCard},
};
use serde::Deserialize;

use super::{Args, Backend, OneGame};
use crate::backend::in_background;

#[derive(Deserialize)]
pub(super) struct Dice {
    dice: Option<RealThrow>,
}

#[derive(Deserialize)]
pub(super) struct Rules {
    pub(super) rules: Option<String>,
}

#[tauri::command]
pub(super) async fn new_game(backend: Backend<'_>, new: Args<NewGame>) -> Result<Game> {
    backend.run(|app| app.new_game(new.0)).await
}

#[tauri::command]
pub(super) async fn roll(backend: Backend<'_>, at: Args<GameAt>, real: Args<Dice>) -> Result<Rolled> {
    let real = real.0.dice.map(TryInto::try_into).transpose()?;
    backend.run(move |app| app.roll(&at.0, real)).await
}

#[tauri::command]
pub(super) async fn undo(backend: Backend<'_>, at: Args<GameAt>) -> Result<Game> {
    backend.run(move |app| app.undo(&at.0)).await
}

#[tauri::command]
pub(super) async fn stop_game(backend: Backend<'_>, at: Args<GameAt>) -> Result<Game> {
    backend.run(move |app| app.stop_game(&at.0)).await
}

#[tauri::command]
pub(super) async fn game(backend: Backend<'_>, args: Args<OneGame>) -> Result<Game> {
    backend.run(move |app| app.game(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn game_log(backend: Backend<'_>, args: Args<OneGame>) -> Result<Vec<LogEntry>> {
    backend.run(move |app| app.game_log(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn mark_shown(backend: Backend<'_>, args: Args<OneGame>) -> Result<()> {
    backend.run(move |app| app.mark_shown(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn game_to_resume(backend: Backend<'_>) -> Result<Option<Game>> {
    backend.run(|app| app.game_to_resume()).await
}

#[tauri::command]
pub(super) async fn rules_card(args: Args<Rules>) -> Result<RulesCard> {
    in_background(move || play::rules_card(args.0.rules.as_deref())).await
}

#[tauri::command]
pub(super) async fn host_action(
    backend: Backend<'_>,
    at: Args<GameAt>,
    action: Args<play::HostAction>,
) -> Result<Game> {
    backend.run(move |app| app.host_action(&at.0, &action.0)).await
}
