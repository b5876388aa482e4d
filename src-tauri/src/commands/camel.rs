use bobing_app::{
    App, Result,
    camel::{CamelBoard, CamelOdds, RaceOdds},
};
use bobing_camel_up::{Camel, Explanation, Step};
use serde::Deserialize;

use super::{Args, Backend};

#[derive(Deserialize)]
pub(super) struct Chance {
    camel: Camel,
    place: usize,
}

#[tauri::command]
pub(super) async fn camel_board(backend: Backend<'_>) -> Result<CamelBoard> {
    backend.run(App::camel_board).await
}

#[tauri::command]
pub(super) async fn camel_step(backend: Backend<'_>, step: Args<Step>) -> Result<CamelBoard> {
    backend.run(move |app| app.camel_step(step.0)).await
}

#[tauri::command]
pub(super) async fn camel_undo(backend: Backend<'_>) -> Result<CamelBoard> {
    backend.run(App::camel_undo).await
}

#[tauri::command]
pub(super) async fn camel_odds(backend: Backend<'_>) -> Result<CamelOdds> {
    backend.run(App::camel_odds).await
}

#[tauri::command]
pub(super) async fn camel_race(backend: Backend<'_>) -> Result<RaceOdds> {
    backend.run(App::camel_race).await
}

#[tauri::command]
pub(super) async fn camel_explain(backend: Backend<'_>, chance: Args<Chance>) -> Result<Explanation> {
    backend.run(move |app| app.camel_explain(chance.0.camel, chance.0.place)).await
}
