use std::net::Ipv4Addr;

use bobing_app::{
    App, Result,
    phones::{Invitation, Room},
};
use bobing_lan::Status;
use serde::Deserialize;

use super::{Args, Backend, OneGame};

#[derive(Deserialize)]
pub(super) struct Listen {
    /// `None` switches off.
    network: Option<Ipv4Addr>,
}

#[derive(Deserialize)]
pub(super) struct OneSeat {
    seat: u16,
}

#[tauri::command]
pub(super) async fn phone_link(backend: Backend<'_>) -> Result<Status> {
    backend.with_link(|link| Ok(link.status())).await
}

#[tauri::command]
pub(super) async fn set_phone_link(backend: Backend<'_>, args: Args<Listen>) -> Result<()> {
    backend
        .with_link(move |link| args.0.network.map_or_else(|| link.switch_off(), |network| link.switch_on(network)))
        .await
}

#[tauri::command]
pub(super) async fn invitation(backend: Backend<'_>, room: Args<Room>) -> Result<Invitation> {
    backend.run(move |app| app.invitation(&room.0)).await
}

#[tauri::command]
pub(super) async fn free_seat(backend: Backend<'_>, game: Args<OneGame>, seat: Args<OneSeat>) -> Result<()> {
    backend.run(move |app| app.free_seat(&game.0.game_id, seat.0.seat)).await
}

#[tauri::command]
pub(super) async fn revoke_codes(backend: Backend<'_>) -> Result<()> {
    backend.run(App::revoke_codes).await
}
