use super::{Invitation, Room};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// A table's QR code, while phones are invited, and the seats that phones hold.
    fn invitation(app: &App, #[flatten] room: Room) -> Result<Invitation> {
        app.invitation(&room)
    }

    /// Sends a seat's phone back to watching.
    fn free_seat(app: &App, game_id: String, seat: u16) -> Result<()> {
        app.free_seat(&game_id, seat)
    }

    /// Shuts out every phone and frees every seat. Printed codes stop working too.
    fn revoke_codes(app: &App) -> Result<()> {
        app.revoke_codes()
    }
);
