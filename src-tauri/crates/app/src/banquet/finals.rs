//! The 王中王 final among the champions.

use std::collections::HashSet;

use bobing_rules::{Ending, Game as Position, MIN_PLAYERS, Tally, Terms, odds::Length, seating};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Stage, StoredBanquet,
    play::Place,
    sittings::{Holder, Sitting, Sittings},
};
use crate::{
    App, Error, Result,
    edge::clock,
    games,
    store::{Family, columns, sql},
};

/// A throw on stage: stepping up, throwing, and reading it out.
const SECONDS_PER_THROW: f64 = 12.0;
const SIMULATED_HEATS: u64 = 200;

/// Without an `ending`, a title contest.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct FinalTerms {
    /// `ranked` or `title-contest`.
    ending: Option<String>,
    laps: Option<u32>,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct FinalPlanScope {
    /// The whole final, and not the rest of it.
    again: Option<bool>,
    /// Seated now, without the tables whose results are still to come.
    now: Option<bool>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct FinalPlan {
    /// The size of each heat, in each round that is still to be seated.
    rounds: Vec<Vec<usize>>,
    /// On average, over all of those.
    throws: f64,
    /// If the heats are played one after another.
    minutes: f64,
}

impl FinalTerms {
    fn checked(&self, banquet: &StoredBanquet) -> Result<Terms> {
        let ending = self.ending.as_deref().map_or(Ok(Ending::TitleContest), str::parse)?;
        if ending.has_prizes() {
            return Err(Error::bad_request("a final is ranked, or a title-contest"));
        }
        Ok(Terms::customary(banquet.terms.rules(), ending).with_laps(self.laps)?)
    }
}

/// Each once, though someone who changed tables may have won both.
pub(super) fn champions<'a>(games: &[&'a Sitting]) -> Vec<&'a Holder> {
    let mut seen = HashSet::new();
    let holders = games.iter().filter_map(|game| game.champion.as_ref());
    holders.filter(|holder| holder.person_id.as_ref().is_none_or(|id| seen.insert(id))).collect()
}

impl StoredBanquet {
    /// Seats this round, counted from 0. A table or heat without a champion sends nobody.
    fn seat_round(&self, db: &Connection, games: &Sittings, round: usize, terms: &FinalTerms) -> Result<()> {
        let (terms, feeding) = (terms.checked(self)?, games.feeding(round));
        if let count @ 1.. = feeding.iter().filter(|game| game.state.is_in_play()).count() {
            return Err(Error::StillPlaying { count });
        }
        let champions = champions(&feeding);
        if champions.len() < MIN_PLAYERS {
            return Err(Error::TooFewChampions);
        }
        let draw = match feeding[0].draw.clone() {
            Some(of_earlier_rounds) => of_earlier_rounds,
            None => {
                let earlier: u32 = sql!("count_draws").one(db, [self.key], columns::value)?;
                let names: Vec<&String> = champions.iter().map(|champion| &champion.name).collect();
                games::id_for((earlier, names, terms.laps()))
            }
        };
        let stage = Stage(Stage::FINAL.0 + round as u32);
        for (table, heat) in seating::heats(champions).into_iter().enumerate() {
            let players = heat.iter().map(|own| (own.name.clone(), own.person_id.clone())).collect();
            let new = self.rematch(players, terms.ending(), terms.laps());
            self.add_game(db, Place { stage, table, draw: Some(&draw) }, new)?;
        }
        Ok(())
    }

    pub(super) fn advance_final(&self, db: &Connection, terms: &FinalTerms) -> Result<()> {
        let games = self.sittings(db)?;
        self.seat_round(db, &games, games.finals().len(), terms)
    }

    /// If only the deciding round is out of date, the heats before it stand.
    pub(super) fn redraw_final(&self, db: &Connection, terms: &FinalTerms) -> Result<()> {
        let games = self.sittings(db)?;
        let stale = games.stale_rounds(db)?.first().map(|stale| stale.round).filter(|&round| round > 0);
        let finals = games.finals();
        if let Some((round, [[deciding]])) = stale.map(|round| (round, &finals[round..])) {
            games::set_binned(db, Family::Bobing, deciding.key, true)?;
            return self.seat_round(db, &games, round, terms);
        }
        self.discard_final(db)?;
        self.advance_final(db, terms)
    }

    fn discard_final(&self, db: &Connection) -> Result<()> {
        sql!("discard_final").run(db, (clock::now_ms(), self.key, Stage::FINAL.0))?;
        games::recount_banquet(db, self.key).map(drop)
    }

    pub(super) fn plan_final(&self, db: &Connection, terms: &FinalTerms, scope: FinalPlanScope) -> Result<FinalPlan> {
        let (terms, games) = (terms.checked(self)?, self.sittings(db)?);
        let feeding = games.feeding(if scope.again == Some(true) { 0 } else { games.finals().len() });
        let is_awaited = |game: &Sitting| game.state.is_open() && scope.now != Some(true);
        let mut players = champions(&feeding).len()
            + feeding.iter().filter(|game| game.champion.is_none() && is_awaited(game)).count();
        let (mut rounds, mut throws) = (Vec::new(), 0.0);
        while players >= MIN_PLAYERS {
            let sizes: Vec<usize> = seating::heats(vec![(); players]).iter().map(Vec::len).collect();
            for alike in sizes.chunk_by(|a, b| a == b) {
                throws += alike.len() as f64 * mean_throws(&Position::new(alike[0], terms)?);
            }
            players = sizes.len();
            rounds.push(sizes);
        }
        Ok(FinalPlan { rounds, throws, minutes: throws * SECONDS_PER_THROW / 60.0 })
    }
}

fn mean_throws(heat: &Position) -> f64 {
    let tally = Tally::play(heat, SIMULATED_HEATS, &mut Xoshiro256PlusPlus::seed_from_u64(0));
    Length::from_counts(&tally.lengths).spread().mean
}

impl App {
    /// Seats the next round of the final, as title contests.
    pub fn advance_final(&self, id: &str, laps: Option<u32>) -> Result<()> {
        self.write_banquet(id, |db, banquet| banquet.advance_final(db, &FinalTerms { ending: None, laps }))
    }

    /// Moves the final's games to the bin, so that it can be drawn again after a table is corrected.
    pub fn discard_final(&self, id: &str) -> Result<()> {
        self.write_banquet(id, |db, banquet| banquet.discard_final(db))
    }
}
