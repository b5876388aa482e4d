use bobing_app::{
    App, Result,
    card_games::{CardGame, CardGameQuery},
    doudizhu::{Doudizhu, NewDoudizhu},
    play::GameAt,
    twenty_four::{Hint, NewTwentyFour, PointsAction, TwentyFour},
};
use bobing_doudizhu::{Action, Combination, Rank};
use serde::Deserialize;

use super::{Args, Backend, OneGame, system::Switch};

#[derive(Deserialize)]
pub(super) struct Cards {
    cards: Vec<Rank>,
}

#[tauri::command]
pub(super) async fn card_games(backend: Backend<'_>, query: Args<CardGameQuery>) -> Result<Vec<CardGame>> {
    backend.run(move |app| app.card_games(&query.0)).await
}

#[tauri::command]
pub(super) async fn set_card_game_binned(
    backend: Backend<'_>,
    game: Args<OneGame>,
    switch: Args<Switch>,
) -> Result<()> {
    backend.run(move |app| app.set_card_game_binned(&game.0.game_id, switch.0.on)).await
}

#[tauri::command]
pub(super) async fn mark_card_game_shown(backend: Backend<'_>, game: Args<OneGame>) -> Result<()> {
    backend.run(move |app| app.mark_card_game_shown(&game.0.game_id)).await
}

#[tauri::command]
pub(super) async fn card_game_to_resume(backend: Backend<'_>) -> Result<Option<CardGame>> {
    backend.run(App::card_game_to_resume).await
}

#[tauri::command]
pub(super) async fn new_doudizhu(backend: Backend<'_>, new: Args<NewDoudizhu>) -> Result<Doudizhu> {
    backend.run(move |app| app.new_doudizhu(&new.0)).await
}

#[tauri::command]
pub(super) async fn doudizhu(backend: Backend<'_>, game: Args<OneGame>) -> Result<Doudizhu> {
    backend.run(move |app| app.doudizhu(&game.0.game_id)).await
}

#[tauri::command]
pub(super) async fn doudizhu_act(backend: Backend<'_>, at: Args<GameAt>, action: Args<Action>) -> Result<Doudizhu> {
    backend.run(move |app| app.doudizhu_act(&at.0, &action.0)).await
}

#[tauri::command]
pub(super) async fn doudizhu_readings(
    backend: Backend<'_>,
    game: Args<OneGame>,
    play: Args<Cards>,
) -> Result<Vec<Combination>> {
    backend.run(move |app| app.doudizhu_readings(&game.0.game_id, &play.0.cards)).await
}

#[tauri::command]
pub(super) async fn new_twenty_four(backend: Backend<'_>, new: Args<NewTwentyFour>) -> Result<TwentyFour> {
    backend.run(move |app| app.new_twenty_four(&new.0)).await
}

#[tauri::command]
pub(super) async fn twenty_four(backend: Backend<'_>, game: Args<OneGame>) -> Result<TwentyFour> {
    backend.run(move |app| app.twenty_four(&game.0.game_id)).await
}

#[tauri::command]
pub(super) async fn twenty_four_act(
    backend: Backend<'_>,
    at: Args<GameAt>,
    action: Args<PointsAction>,
) -> Result<TwentyFour> {
    backend.run(move |app| app.twenty_four_act(&at.0, &action.0)).await
}

#[tauri::command]
pub(super) async fn twenty_four_hint(backend: Backend<'_>, at: Args<GameAt>) -> Result<Hint> {
    backend.run(move |app| app.twenty_four_hint(&at.0)).await
}
