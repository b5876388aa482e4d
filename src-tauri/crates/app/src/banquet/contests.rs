//! Contests for the titles that tables left vacant.

use bobing_rules::{Ending, MIN_PLAYERS, Presence, RuleError};
use rusqlite::Connection;

use super::{
    Stage, StoredBanquet, TableState,
    play::Place,
    sittings::{Sittings, TableGames},
};
use crate::{
    App, Error, Result, games,
    play::{Game, NewGame},
    store::Family,
};

impl Sittings {
    /// Only before the final is drawn.
    pub(super) fn can_contest(&self, table: TableGames) -> bool {
        let is_before_the_final = self.0.last().is_some_and(|last| last.stage < Stage::FINAL);
        is_before_the_final && table.own.state == TableState::Vacant && table.contest.is_none()
    }
}

impl StoredBanquet {
    /// A game for the title alone, among people given by name and id.
    pub(super) fn rematch(&self, players: Vec<(String, Option<String>)>, ending: Ending, laps: Option<u32>) -> NewGame {
        let (players, people) = players.into_iter().unzip();
        NewGame {
            players,
            people: Some(people),
            rules: Some(self.terms.rules().name().to_owned()),
            ending: Some(ending.name().to_owned()),
            laps,
            customs: Some(self.terms.customs().names().into_iter().map(str::to_owned).collect()),
            real_dice: Some(self.real_dice),
            ..NewGame::default()
        }
    }

    /// Among those of the table who are still there.
    fn open_contest(&self, db: &Connection, table: TableGames, laps: Option<u32>) -> Result<()> {
        let (game, number) = (Game::load(db, table.own.key)?, table.own.table);
        let guests = self.guests_at(db, number..=number)?;
        let is_expected = |seat: usize| guests.iter().any(|guest| guest.seat == Some(seat) && guest.is_here());
        let present = game.players.into_iter().enumerate();
        let players: Vec<_> = present
            .filter(|(seat, player)| player.presence != Presence::SittingOut && is_expected(*seat))
            .map(|(_, player)| (if player.unnamed { String::new() } else { player.name }, player.person_id))
            .collect();
        let customs =
            self.terms.customs().with_room_for(players.len()).names().into_iter().map(str::to_owned).collect();
        let new = NewGame { customs: Some(customs), ..self.rematch(players, Ending::TitleContest, laps) };
        self.add_game(db, Place { stage: Stage::CONTESTS, table: number, draw: None }, new).map(drop)
    }

    /// Moves a table's contest to the bin and, with `restart`, opens another.
    pub(super) fn cancel_contest(&self, db: &Connection, table: usize, restart: bool, laps: Option<u32>) -> Result<()> {
        let games = self.sittings_at(db, table)?;
        let Some(table) = games.tables().next() else { return Ok(()) };
        table.contest.iter().try_for_each(|contest| games::set_binned(db, Family::Bobing, contest.key, true))?;
        if restart && table.own.state == TableState::Vacant { self.open_contest(db, table, laps) } else { Ok(()) }
    }
}

impl App {
    /// Opens a title contest at one table that ended with its title vacant or, with `None`, at all of them.
    pub fn open_contests(&self, id: &str, table: Option<usize>, laps: Option<u32>) -> Result<()> {
        self.write_banquet(id, |db, banquet| {
            let games = banquet.sittings(db)?;
            for own in
                games.tables().filter(|&own| games.can_contest(own) && table.is_none_or(|table| table == own.own.table))
            {
                match banquet.open_contest(db, own, laps) {
                    // A table that has gone home must not hold up the others.
                    Err(Error::Rule(RuleError::PlayerCount { found: ..MIN_PLAYERS, .. })) if table.is_none() => {}
                    opened => opened?,
                }
            }
            Ok(())
        })
    }
}
