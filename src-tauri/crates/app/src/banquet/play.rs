//! Starting the tables, and stopping them.

use std::collections::{HashMap, HashSet};

use bobing_rules::{Ending, MIN_PLAYERS, Status, Step};
use rusqlite::{Connection, named_params};

use super::{SeatedGuest, Stage, StoredBanquet, guests::ALL_TABLES, seats::link_seat};
use crate::{
    App, Error, Result,
    edge::clock,
    games, people,
    play::{Event, NewGame, Table, TermsDraft},
    store::{Family, columns::name_key, sql},
};

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) stage: Stage,
    pub(super) table: usize,
    /// What all games of one draw of the final share.
    pub(super) draw: Option<&'a str>,
}

/// By guest's number, the person's id wherever the name must not be left to decide. Nobody sits at two tables.
fn identify(db: &Connection, tables: &[Vec<SeatedGuest>]) -> Result<HashMap<u32, String>> {
    let (mut ids, mut taken) = (HashMap::new(), HashSet::new());
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut unpicked = Vec::new();
    for guest in tables.iter().flatten() {
        *uses.entry(name_key(&guest.name)).or_default() += 1;
        match &guest.person_id {
            Some(id) if taken.insert(people::person_key(db, id)?) => drop(ids.insert(guest.number, id.clone())),
            _ => unpicked.push(guest),
        }
    }
    for guest in unpicked {
        let has_namesake = uses[&name_key(&guest.name)] > 1;
        if has_namesake || people::only_person_named(db, &guest.name)?.is_some_and(|known| !taken.insert(known.key)) {
            ids.insert(guest.number, people::add_person(db, &guest.name)?.1);
        }
    }
    Ok(ids)
}

impl StoredBanquet {
    /// Seats `new`, which has its players and terms, under the banquet's name and date. Answers with its key.
    pub(super) fn add_game(&self, db: &Connection, Place { stage, table, draw }: Place, new: NewGame) -> Result<i64> {
        let new = NewGame { title: self.title.clone(), date: Some(self.played_on.clone()), ..new };
        let seated = new.insert(db)?;
        seated.save_result(db)?;
        // Two computers that seat the same people in the same place, on the same terms, make the same game.
        let mut id = games::id_for((&self.id, self.edited_at, stage.0, table, draw, &new.players, new.laps));
        if let Some(own_pool) = new.pool.filter(|&pool| stage == Stage::TABLES && pool != self.terms.pool()) {
            id = games::id_for((id, own_pool));
        }
        if new.ending.as_deref() == Some(Ending::Ranked.name()) {
            id = games::id_for((id, &new.ending));
        }
        while sql!("is_taken").exists(db, [&id])? {
            id = games::id_for(id);
        }
        let values = named_params! {
            ":key": seated.key,
            ":id": id,
            ":banquet": self.key,
            ":stage": stage.0,
            ":table": table as i64,
            ":draw": draw,
            ":seated_at": self.edited_at,
        };
        sql!("place_game").run(db, values)?;
        games::recount(db, Family::Bobing, seated.key)?;
        Ok(seated.key)
    }

    /// `guests` are all of one table, and `people` says who each is.
    pub(super) fn open_table(
        &self,
        db: &Connection,
        guests: &[SeatedGuest],
        people: Vec<Option<String>>,
    ) -> Result<()> {
        let (table, max) = (guests[0].table, self.terms.customs().max_players());
        if !(MIN_PLAYERS..=max).contains(&guests.len()) {
            let table = self.tables[table].name.clone();
            return Err(Error::TableSize { table, found: guests.len(), min: MIN_PLAYERS, max });
        }
        let new = NewGame {
            players: guests.iter().map(|guest| guest.name.clone()).collect(),
            people: Some(people),
            real_dice: Some(self.real_dice),
            ..TermsDraft::of(self.terms_at(table)?).into_game()
        };
        let game = self.add_game(db, Place { stage: Stage::TABLES, table, draw: None }, new)?;
        guests.iter().enumerate().try_for_each(|(seat, guest)| link_seat(db, game, seat, guest.number))
    }

    /// Takes back the start, while no table has been played.
    pub(super) fn reopen(&self, db: &Connection) -> Result<()> {
        self.require_started()?;
        if self.sittings(db)?.0.iter().any(|game| game.played) {
            return Err(Error::TablesArePlayed);
        }
        // Those who were seated at a table's own screen would go with its game.
        for guest in self.guests(db)?.iter().filter(|guest| guest.was_seated_at_the_table()) {
            self.save_guest(db, guest, false)?;
        }
        sql!("reopen").run(db, (clock::now_ms(), self.key))?;
        games::recount_banquet(db, self.key).map(drop)
    }

    /// Lets the tables that were stopped play on.
    pub(super) fn resume_play(&self, db: &Connection) -> Result<()> {
        let seats = self.seats_at(db, ALL_TABLES)?;
        let are_back: HashSet<u32> = seats.iter().filter(|seat| seat.is_back).map(|seat| seat.guest).collect();
        let mut came_since = self.guests_in(db, ALL_TABLES, &seats)?;
        came_since.retain(|guest| !guest.absent && (guest.seat.is_none() || are_back.contains(&guest.number)));
        for game in
            self.sittings(db)?.0.iter().filter(|game| game.stage < Stage::FINAL && game.status == Status::Stopped)
        {
            let mut table = Table::load(db, game.key)?;
            // A correction since the stop must not be undone with it.
            let step = if table.last_standing() == Some(Step::Stop) { Step::Undo } else { Step::CarryOn };
            table.append(db, [Event::now(step)])?;
            table.save_result(db)?;
        }
        came_since.iter().try_for_each(|guest| self.take_seat(db, guest))
    }
}

impl App {
    /// Opens a game at every table that has people.
    pub fn start_banquet(&self, id: &str) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            if banquet.started {
                return Err(Error::BanquetStarted);
            }
            sql!("start").run(db, (clock::today().to_string(), banquet.key))?;
            let banquet = StoredBanquet::load(db, id)?;
            let tables = banquet.guests_by_table(db)?;
            let mut people = identify(db, &tables)?;
            tables.iter().filter(|guests| !guests.is_empty()).try_for_each(|guests| {
                banquet.open_table(db, guests, guests.iter().map(|guest| people.remove(&guest.number)).collect())
            })
        })
    }

    /// Stops every table that is still playing. Paper results can still be entered.
    pub fn call_time(&self, id: &str) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            for game in banquet.sittings(db)?.0.iter().filter(|game| game.stage < Stage::FINAL && game.is_in_play()) {
                let mut table = Table::load(db, game.key)?;
                table.append(db, [Event::now(Step::Stop)])?;
                table.save_result(db)?;
            }
            Ok(())
        })?;
        self.store.back_up_soon();
        Ok(())
    }

    /// Moves a banquet and its games to the bin, or back.
    pub fn set_banquet_binned(&self, id: &str, binned: bool) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            sql!("set_binned").run(db, (binned, clock::now_ms(), banquet.key))?;
            games::recount_banquet(db, banquet.key).map(drop)
        })
    }
}
