use super::{Banquet, BanquetSummary, NewBanquet, SeatedGuest, Seating, TableResult};
use crate::{
    App, Result, Session,
    command::Command,
    commands,
    play::{Game, GameAt},
};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Stores a banquet and seats its people. Answers with its id.
    fn new_banquet(app: &App, #[flatten] new: NewBanquet) -> Result<String> {
        app.new_banquet(&new)
    }

    /// Every banquet, newest first, those in the bin included.
    fn banquets(app: &App) -> Result<Vec<BanquetSummary>> {
        app.banquets()
    }

    /// A banquet's tables and its final at a glance.
    #[marked(Projector)]
    fn banquet(app: &App, id: String) -> Result<Banquet> {
        app.banquet(&id)
    }

    /// Its people and their tables, in the roster's order.
    fn banquet_guests(app: &App, id: String) -> Result<Vec<SeatedGuest>> {
        app.banquet_guests(&id)
    }

    /// Draws the tables again, before play starts.
    fn reseat(app: &App, id: String, #[flatten] how: Seating) -> Result<()> {
        app.reseat(&id, how)
    }

    /// Moves a guest to a table or, without one, off the list.
    fn move_guest(app: &App, id: String, guest: u32, table: Option<usize>) -> Result<()> {
        app.move_guest(&id, guest, table)
    }

    /// Seats one more guest at the emptiest table. `personId` is the known person that they are.
    fn add_guest(app: &App, id: String, name: String, person_id: Option<String>) -> Result<()> {
        app.add_guest_as(&id, &name, person_id.as_deref())
    }

    /// Opens a game at every table that has people.
    fn start_banquet(app: &App, id: String) -> Result<()> {
        app.start_banquet(&id)
    }

    /// Stops every table that is still playing.
    fn call_time(app: &App, id: String) -> Result<()> {
        app.call_time(&id)
    }

    /// Enters or corrects the result of a table that played on paper.
    fn enter_result(app: &App, #[flatten] at: GameAt, #[flatten] result: TableResult) -> Result<Game> {
        app.enter_result(&at, result)
    }

    /// Opens a contest at a table whose title is vacant or, without `table`, at all of them.
    fn open_contests(app: &App, id: String, table: Option<usize>, laps: Option<u32>) -> Result<()> {
        app.open_contests(&id, table, laps)
    }

    /// Seats the next round of the final.
    fn advance_final(app: &App, id: String, laps: Option<u32>) -> Result<()> {
        app.advance_final(&id, laps)
    }

    /// Moves the final's games to the bin, so that it can be drawn again.
    fn discard_final(app: &App, id: String) -> Result<()> {
        app.discard_final(&id)
    }

    /// Moves a banquet and its games to the bin, or back.
    fn set_banquet_binned(app: &App, id: String, on: bool) -> Result<()> {
        app.set_banquet_binned(&id, on)
    }
);
