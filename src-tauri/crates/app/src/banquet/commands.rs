use std::collections::BTreeMap;

use super::{
    Banquet, BanquetSummary, NewBanquet, SeatedGuest, Seating, TableResult,
    attendance::GuestEdit,
    budget::{BanquetPlan, PlanDraft},
    cards::CardsToReprint,
    champions::NewChampion,
    desk::{DeskQuery, PrizeDesk},
    edit::BanquetEdit,
    finals::{FinalPlan, FinalPlanScope, FinalTerms},
    guests::GuestQuery,
    lucky::{LuckyDraw, LuckyPool, LuckyPrize, LuckyTerms},
    overview::TablesQuery,
    revision::RosterRevision,
    scene::ProjectorScene,
    tables::TableEdit,
};
use crate::{
    App, Result, Session,
    command::Command,
    commands,
    play::{Game, GameAt, TableCard},
    roster::Guest,
};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Stores a banquet and seats its people. Answers with its id.
    fn new_banquet(app: &App, #[flatten] new: NewBanquet) -> Result<String> {
        app.new_banquet(&new)
    }

    /// Stores a new banquet with an earlier one's people, tables, terms and prizes. Answers with its id.
    fn copy_banquet(app: &App, id: String, title: Option<String>, date: Option<String>) -> Result<String> {
        app.copy_banquet(&id, title, date)
    }

    /// Changes what is given. All but the terms, the dice and the counts of prizes can change after play starts.
    fn edit_banquet(app: &App, id: String, #[flatten] edit: BanquetEdit) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.edit(db, edit))
    }

    /// What the banquet's prizes cost or, with a `budget`, round prices that fit it. It stores nothing.
    fn plan_banquet(app: &App, id: String, #[flatten] draft: PlanDraft) -> Result<BanquetPlan> {
        app.read_banquet(&id, |db, banquet| banquet.plan(db, draft))
    }

    /// The rules and prizes of one table, or else those that the tables share.
    #[marked(Projector)]
    fn banquet_card(app: &App, id: String, table: Option<usize>) -> Result<TableCard> {
        app.read_banquet(&id, |_, banquet| banquet.rules_card(table))
    }

    /// Every banquet, newest first, those in the bin included.
    fn banquets(app: &App) -> Result<Vec<BanquetSummary>> {
        app.banquets()
    }

    /// A banquet's tables and its final at a glance.
    #[marked(Projector)]
    fn banquet(app: &App, id: String, #[flatten] query: TablesQuery) -> Result<Banquet> {
        app.read_banquet(&id, |db, banquet| banquet.overview(db, &query))
    }

    /// Its people and their tables, in the roster's order, no-shows included.
    fn banquet_guests(app: &App, id: String, #[flatten] query: GuestQuery) -> Result<Vec<SeatedGuest>> {
        app.find_guests(&id, &query)
    }

    /// Draws the tables again, before play starts. Pinned guests, captains and reserved tables stay.
    fn reseat(app: &App, id: String, #[flatten] how: Seating) -> Result<()> {
        app.reseat(&id, how)
    }

    /// Before play, moves a guest to a table or, without one, off the list.
    fn move_guest(app: &App, id: String, guest: u32, table: Option<usize>) -> Result<()> {
        app.move_guest(&id, guest, table)
    }

    /// Before play, seats one more guest at the emptiest table. `personId` is the known person that they are.
    fn add_guest(app: &App, id: String, name: String, person_id: Option<String>) -> Result<()> {
        app.add_guest_as(&id, &name, person_id)
    }

    /// Changes a guest or, without `guest`, adds one, at any time. A table's game follows while it is in play.
    fn put_guest(app: &App, id: String, guest: Option<u32>, #[flatten] edit: GuestEdit) -> Result<SeatedGuest> {
        app.write_banquet(&id, |db, banquet| banquet.put_guest(db, guest, edit))
    }

    /// Takes a guest off the list at any time, unless they have won something.
    fn remove_guest(app: &App, id: String, guest: u32) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.remove_guest(db, &banquet.guest(db, guest)?))
    }

    /// Two guests change tables with each other.
    fn swap_guests(app: &App, id: String, guest: u32, other: u32) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.swap_guests(db, guest, other))
    }

    /// Compares a revised roster with the guest list, by staff number and then by name. Only `apply` stores it.
    fn revise_roster(app: &App, id: String, people: Vec<Guest>, apply: Option<bool>) -> Result<RosterRevision> {
        app.revise_roster(&id, &people, apply.unwrap_or_default())
    }

    /// Changes a table or, without `table`, adds one before play starts. Answers with its number.
    fn edit_table(app: &App, id: String, table: Option<usize>, #[flatten] edit: TableEdit) -> Result<usize> {
        app.write_banquet(&id, |db, banquet| banquet.edit_table(db, table, edit))
    }

    /// The table cards that have changed since they were printed from this computer.
    fn cards_to_reprint(app: &App, id: String) -> Result<CardsToReprint> {
        app.read_banquet(&id, |db, banquet| banquet.cards_to_reprint(db))
    }

    /// Notes that the cards of these `tables`, or of all, were printed as they are now.
    fn mark_cards_printed(app: &App, id: String, tables: Option<Vec<usize>>) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.mark_cards_printed(db, tables.as_deref()))
    }

    /// Opens a game at every table that has people.
    fn start_banquet(app: &App, id: String) -> Result<()> {
        app.start_banquet(&id)
    }

    /// Takes back the start, while no table has been played.
    fn reopen_banquet(app: &App, id: String) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.reopen(db))
    }

    /// Takes back the calling of time, at every table that has no sheet.
    fn resume_play(app: &App, id: String) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.resume_play(db))
    }

    /// Stops every table that is still playing.
    fn call_time(app: &App, id: String) -> Result<()> {
        app.call_time(&id)
    }

    /// Enters or corrects a result from paper. Its counts replace those of any throws, and the log stays.
    fn enter_result(app: &App, #[flatten] at: GameAt, #[flatten] result: TableResult) -> Result<Game> {
        app.enter_result(&at, result)
    }

    /// Opens a contest at a table whose title is vacant or, without `table`, at all of them.
    fn open_contests(app: &App, id: String, table: Option<usize>, laps: Option<u32>) -> Result<()> {
        app.open_contests(&id, table, laps)
    }

    /// Moves a table's contest to the bin and, with `restart`, opens another.
    fn cancel_contest(app: &App, id: String, table: usize, restart: Option<bool>, laps: Option<u32>) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.cancel_contest(db, table, restart.unwrap_or_default(), laps))
    }

    /// The heats and the length of the rest of the final or, with `again`, of the whole of it.
    fn plan_final(
        app: &App,
        id: String,
        #[flatten] terms: FinalTerms,
        #[flatten] scope: FinalPlanScope,
    ) -> Result<FinalPlan> {
        app.read_banquet(&id, |db, banquet| banquet.plan_final(db, &terms, scope))
    }

    /// Seats the next round of the final.
    fn advance_final(app: &App, id: String, #[flatten] terms: FinalTerms) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.advance_final(db, &terms))
    }

    /// Seats the final again, or only its deciding round if just that is out of date. What it replaces goes to the bin.
    fn redraw_final(app: &App, id: String, #[flatten] terms: FinalTerms) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.redraw_final(db, &terms))
    }

    /// Lets a final that is out of date stand until a champion changes again, or takes that back.
    fn keep_final(app: &App, id: String, on: bool) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.keep_final(db, on))
    }

    /// Moves the final's games to the bin, so that it can be drawn again.
    fn discard_final(app: &App, id: String) -> Result<()> {
        app.discard_final(&id)
    }

    /// Every winner of the lucky draw, oldest first, undone ones included.
    #[marked(Projector)]
    fn lucky_draws(app: &App, id: String) -> Result<Vec<LuckyDraw>> {
        app.read_banquet(&id, |db, banquet| banquet.lucky_log(db))
    }

    /// Who could win a lucky draw now: those present who have not won one yet.
    #[marked(Projector)]
    fn lucky_pool(app: &App, id: String, #[flatten] terms: LuckyTerms) -> Result<LuckyPool> {
        app.read_banquet(&id, |db, banquet| banquet.lucky_pool(db, terms))
    }

    /// Draws winners, and answers with the log. `seen` is how long that was before, so that a retry counts once.
    fn draw_lucky(
        app: &App,
        id: String,
        seen: u32,
        #[flatten] prize: LuckyPrize,
        #[flatten] terms: LuckyTerms,
    ) -> Result<Vec<LuckyDraw>> {
        app.write_banquet(&id, |db, banquet| {
            banquet.draw_lucky(db, seen, prize, terms)?;
            banquet.lucky_log(db)
        })
    }

    /// Corrects the prize of these winners, undoes them, or lets them stand again.
    fn edit_lucky_draws(
        app: &App,
        id: String,
        numbers: Vec<u32>,
        #[flatten] prize: LuckyPrize,
        undone: Option<bool>,
    ) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.edit_lucky_draws(db, &numbers, prize, undone))
    }

    /// Chooses what the projector shows. Without a `scene` it follows the night.
    fn set_scene(app: &App, id: String, scene: Option<ProjectorScene>) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.set_scene(db, scene))
    }

    /// The tables' titles that still stand and were thrown or typed `since` a Unix millisecond, the highest level first.
    #[marked(Projector)]
    fn new_champions(app: &App, id: String, since: f64) -> Result<Vec<NewChampion>> {
        app.read_banquet(&id, |db, banquet| banquet.new_champions(db, since as i64))
    }

    /// What guests have won and collected, without prices.
    fn prize_desk(app: &App, id: String, #[flatten] query: DeskQuery) -> Result<PrizeDesk> {
        app.read_banquet(&id, |db, banquet| banquet.prize_desk(db, &query))
    }

    /// Notes, by each prize's key, how many a guest has taken in all.
    fn collect(app: &App, id: String, guest: u32, counts: BTreeMap<String, u32>) -> Result<()> {
        app.write_banquet(&id, |db, banquet| banquet.collect(db, guest, &counts))
    }

    /// Moves a banquet and its games to the bin, or back.
    fn set_banquet_binned(app: &App, id: String, on: bool) -> Result<()> {
        app.set_banquet_binned(&id, on)
    }
);
