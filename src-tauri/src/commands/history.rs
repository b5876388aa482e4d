use bobing_app::{
    Result,
    history::{HistoryPage, HistoryQuery, PastGame, ReplayStep, Year},
    play::Game,
};
use serde::Deserialize;

use super::{Args, Backend, OneGame};

#[derive(Deserialize)]
pub(super) struct Title {
    title: String,
}

#[derive(Deserialize)]
pub(super) struct OneYear {
    year: i16,
}

#[tauri::command]
pub(super) async fn history(backend: Backend<'_>, query: Args<HistoryQuery>) -> Result<HistoryPage> {
    backend.run(move |app| app.history(&query.0)).await
}

#[tauri::command]
pub(super) async fn years(backend: Backend<'_>) -> Result<Vec<Year>> {
    backend.run(|app| app.years()).await
}

#[tauri::command]
pub(super) async fn mid_autumn(args: Args<OneYear>) -> Result<Option<String>> {
    Ok(bobing_app::history::mid_autumn(args.0.year))
}

#[tauri::command]
pub(super) async fn replay(backend: Backend<'_>, args: Args<OneGame>) -> Result<Vec<ReplayStep>> {
    backend.run(move |app| app.replay(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn add_past_game(backend: Backend<'_>, past: Args<PastGame>) -> Result<Game> {
    backend.run(|app| app.add_past_game(past.0)).await
}

#[tauri::command]
pub(super) async fn retitle_game(backend: Backend<'_>, game: Args<OneGame>, new: Args<Title>) -> Result<Game> {
    backend.run(move |app| app.retitle_game(&game.0.game_id, &new.0.title)).await
}

#[tauri::command]
pub(super) async fn delete_game(backend: Backend<'_>, args: Args<OneGame>) -> Result<Game> {
    backend.run(move |app| app.delete_game(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn restore_game(backend: Backend<'_>, args: Args<OneGame>) -> Result<Game> {
    backend.run(move |app| app.restore_game(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn bin(backend: Backend<'_>) -> Result<Vec<Game>> {
    backend.run(|app| app.bin()).await
}
