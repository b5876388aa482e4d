use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bobing_app::{
    App, Result,
    odds::{self, Fairness, LiveOdds, Odds, OddsQuery, Overview, Simulation, SimulationQuery},
};

use super::{Args, Backend, OneGame, play::Rules};
use crate::backend::in_background;

/// Numbers the simulations; one that is no longer the latest stops.
static LATEST: AtomicU64 = AtomicU64::new(0);
static GAMES_PLAYED: AtomicU64 = AtomicU64::new(0);

#[tauri::command]
pub(super) async fn odds(query: Args<OddsQuery>) -> Result<Odds> {
    in_background(move || odds::odds(&query.0)).await
}

#[tauri::command]
pub(super) async fn live_odds(backend: Backend<'_>, args: Args<OneGame>) -> Result<Option<LiveOdds>> {
    backend.run(move |app| app.live_odds(&args.0.game_id)).await
}

#[tauri::command]
pub(super) async fn odds_overview(args: Args<Rules>) -> Result<Overview> {
    in_background(move || odds::overview(args.0.rules.as_deref())).await
}

#[tauri::command]
pub(super) async fn fairness(backend: Backend<'_>) -> Result<Fairness> {
    backend.run(App::fairness).await
}

#[tauri::command]
pub(super) async fn simulate(query: Args<SimulationQuery>) -> Result<Simulation> {
    let own = LATEST.fetch_add(1, Relaxed) + 1;
    GAMES_PLAYED.store(0, Relaxed);
    let go_on = move |games| {
        GAMES_PLAYED.fetch_add(games, Relaxed);
        LATEST.load(Relaxed) == own
    };
    in_background(move || odds::simulate(&query.0, go_on)).await
}

#[tauri::command]
pub(super) async fn simulation_progress() -> u64 {
    GAMES_PLAYED.load(Relaxed)
}

#[tauri::command]
pub(super) async fn cancel_simulation() {
    LATEST.fetch_add(1, Relaxed);
}
