//! Prize lists, rosters and banquets.

use std::sync::Arc;

use bobing_app::{
    App, Result,
    banquet::{Banquet, BanquetSummary, NewBanquet, SeatedGuest, Seating, TableResult},
    play::{Game, GameAt},
    prizes::{self, PlanQuery, PrizeList, ShoppingList},
    roster::{self, Roster, RosterChoices},
};
use serde::Deserialize;
use tauri::{AppHandle, State, WebviewWindow};

use super::{
    Args, Backend,
    files::{dialog, pick_file},
    people::Name,
    system::Switch,
};
use crate::{backend::in_background, roster_source::RosterSource, window};

#[derive(Deserialize)]
pub(super) struct Id {
    id: String,
}

#[derive(Deserialize)]
pub(super) struct Contest {
    table: Option<usize>,
    laps: Option<u32>,
}

#[derive(Deserialize)]
pub(super) struct Move {
    guest: u32,
    table: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Pasted {
    text: String,
}

#[tauri::command]
pub(super) async fn prize_lists(backend: Backend<'_>) -> Result<Vec<PrizeList>> {
    backend.run(App::prize_lists).await
}

#[tauri::command]
pub(super) async fn save_prize_list(backend: Backend<'_>, list: Args<PrizeList>) -> Result<PrizeList> {
    backend.run(move |app| app.save_prize_list(&list.0)).await
}

#[tauri::command]
pub(super) async fn delete_prize_list(backend: Backend<'_>, list: Args<Id>) -> Result<()> {
    backend.run(move |app| app.delete_prize_list(&list.0.id)).await
}

#[tauri::command]
pub(super) async fn plan_prizes(query: Args<PlanQuery>) -> Result<ShoppingList> {
    prizes::plan(&query.0)
}

/// Answers whether a file was picked.
#[tauri::command]
pub(super) async fn pick_roster(window: WebviewWindow, source: State<'_, RosterSource>) -> Result<bool> {
    let Some(path) = pick_file(dialog(&window, &["xlsx", "xls", "ods", "csv", "tsv", "txt"])).await? else {
        return Ok(false);
    };
    source.set(in_background(move || roster::load_file(&path)).await);
    Ok(true)
}

#[tauri::command]
pub(super) async fn paste_roster(source: State<'_, RosterSource>, pasted: Args<Pasted>) -> Result<()> {
    source.set(roster::load(pasted.0.text.as_bytes()));
    Ok(())
}

/// Reads what was last picked, dropped or pasted.
#[tauri::command]
pub(super) async fn read_roster(source: State<'_, RosterSource>, choices: Args<RosterChoices>) -> Result<Roster> {
    let bytes: Arc<[u8]> = source.get()?;
    in_background(move || roster::read(&bytes, &choices.0)).await
}

#[tauri::command]
pub(super) async fn new_banquet(backend: Backend<'_>, new: Args<NewBanquet>) -> Result<String> {
    backend.run(move |app| app.new_banquet(&new.0)).await
}

#[tauri::command]
pub(super) async fn banquets(backend: Backend<'_>) -> Result<Vec<BanquetSummary>> {
    backend.run(App::banquets).await
}

#[tauri::command]
pub(super) async fn banquet(backend: Backend<'_>, which: Args<Id>) -> Result<Banquet> {
    backend.run(move |app| app.banquet(&which.0.id)).await
}

#[tauri::command]
pub(super) async fn banquet_guests(backend: Backend<'_>, which: Args<Id>) -> Result<Vec<SeatedGuest>> {
    backend.run(move |app| app.banquet_guests(&which.0.id)).await
}

#[tauri::command]
pub(super) async fn reseat(backend: Backend<'_>, which: Args<Id>, how: Args<Seating>) -> Result<()> {
    backend.run(move |app| app.reseat(&which.0.id, how.0)).await
}

#[tauri::command]
pub(super) async fn move_guest(backend: Backend<'_>, which: Args<Id>, to: Args<Move>) -> Result<()> {
    backend.run(move |app| app.move_guest(&which.0.id, to.0.guest, to.0.table)).await
}

#[tauri::command]
pub(super) async fn add_guest(backend: Backend<'_>, which: Args<Id>, new: Args<Name>) -> Result<()> {
    backend.run(move |app| app.add_guest(&which.0.id, &new.0.name)).await
}

#[tauri::command]
pub(super) async fn start_banquet(backend: Backend<'_>, which: Args<Id>) -> Result<()> {
    backend.run(move |app| app.start_banquet(&which.0.id)).await
}

#[tauri::command]
pub(super) async fn call_time(backend: Backend<'_>, which: Args<Id>) -> Result<()> {
    backend.run(move |app| app.call_time(&which.0.id)).await
}

#[tauri::command]
pub(super) async fn enter_result(backend: Backend<'_>, at: Args<GameAt>, result: Args<TableResult>) -> Result<Game> {
    backend.run(move |app| app.enter_result(&at.0, result.0)).await
}

#[tauri::command]
pub(super) async fn open_contests(backend: Backend<'_>, which: Args<Id>, contest: Args<Contest>) -> Result<()> {
    backend.run(move |app| app.open_contests(&which.0.id, contest.0.table, contest.0.laps)).await
}

#[tauri::command]
pub(super) async fn advance_final(backend: Backend<'_>, which: Args<Id>, contest: Args<Contest>) -> Result<()> {
    backend.run(move |app| app.advance_final(&which.0.id, contest.0.laps)).await
}

#[tauri::command]
pub(super) async fn discard_final(backend: Backend<'_>, which: Args<Id>) -> Result<()> {
    backend.run(move |app| app.discard_final(&which.0.id)).await
}

#[tauri::command]
pub(super) async fn set_banquet_binned(backend: Backend<'_>, which: Args<Id>, binned: Args<Switch>) -> Result<()> {
    backend.run(move |app| app.set_banquet_binned(&which.0.id, binned.0.on)).await
}

#[tauri::command]
pub(super) async fn open_projector(shell: AppHandle, backend: Backend<'_>, which: Args<Id>) -> Result<()> {
    window::open_projector(&shell, backend.data_dir(), &which.0.id).map_err(bobing_app::Error::unexpected)
}
