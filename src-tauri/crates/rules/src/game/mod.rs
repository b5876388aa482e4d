//! The position at one table. What changes it is in `throws`, `customs`, `ranked` and `host`.

mod customs;
mod host;
mod ranked;
mod throws;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use ranked::{Mark, PODIUM_PLACES};

use crate::{
    Dice, Ending, Level, Phase, Presence, Prizes, Reward, RuleError, Terms, Tier,
    turns::{Result, Turns},
};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 12;

/// A place at the table, counted from 0 in throwing order. Seats are never renumbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Seat(pub usize);

/// The title 状元: who holds it, and the throw to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crown {
    pub seat: Seat,
    pub dice: Dice,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Playing,
    Finished,
    /// Ended early by the host. The holder is the champion.
    Stopped,
}

impl Status {
    pub fn key(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Finished => "finished",
            Self::Stopped => "stopped",
        }
    }
}

/// The position at one table. For a game that can be undone, see [`Log`](crate::Log).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    terms: Terms,
    pool: Prizes,
    won: Vec<Prizes>,
    crown: Option<Crown>,
    /// Each player's latest title throw, oldest first.
    latest_titles: Vec<Crown>,
    /// In a ranked game, each seat's throws in order; a void one is `None`.
    ranked: Vec<Vec<Option<Dice>>>,
    rolls: u32,
    turns: Turns,
    stopped: bool,
}

impl Game {
    pub fn new(players: usize, terms: Terms) -> Result<Self> {
        Self::from_position(players, terms, terms.pool(), Seat(0), None)
    }

    /// A game that is under way, with `left` in the pool and `next` to throw.
    pub fn from_position(players: usize, terms: Terms, left: Prizes, next: Seat, crown: Option<Crown>) -> Result<Self> {
        let turns = Turns::new(players, terms.with_laps(terms.laps())?, next, crown)?;
        let (won, latest_titles) = (vec![Prizes::default(); players], crown.into_iter().collect());
        let ranked = if terms.ending() == Ending::Ranked { vec![Vec::new(); players] } else { Vec::new() };
        let mut game = Self { terms, pool: left, won, crown, latest_titles, ranked, rolls: 0, turns, stopped: false };
        game.go_on();
        Ok(game)
    }

    /// With the customs as they are now.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// The prizes that are left.
    pub fn pool(&self) -> Prizes {
        self.pool
    }

    /// What each seat has won.
    pub fn won(&self) -> &[Prizes] {
        &self.won
    }

    pub fn presence(&self) -> &[Presence] {
        self.turns.presence()
    }

    pub fn crown(&self) -> Option<Crown> {
        self.crown
    }

    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    pub fn status(&self) -> Status {
        match self.turns.turn() {
            _ if self.stopped => Status::Stopped,
            Some(_) => Status::Playing,
            None => Status::Finished,
        }
    }

    pub fn phase(&self) -> Phase {
        self.turns.phase()
    }

    /// Who throws next, while the game is on.
    #[inline]
    pub fn turn(&self) -> Option<Seat> {
        self.turns.turn().filter(|_| !self.stopped)
    }

    /// The round of the next throw or, after the end, of the last one. Counted from 1.
    pub fn round(&self) -> u32 {
        self.turns.round(self.turn().is_some())
    }

    /// The round with which play for prizes ends, if there is one.
    pub fn last_round(&self) -> Option<u32> {
        self.turns.last_round()
    }

    /// In a capped contest, before its last lap: which lap this is, and how many there will be.
    pub fn contest_laps(&self) -> Option<(u32, u32)> {
        self.turns.contest_laps()
    }

    /// The best throw so far of a ranked game, or of a lap that decides a contest. Of equals, the first.
    pub fn leader(&self) -> Option<Crown> {
        if self.is_ranked() { self.ranked_first().filter(|_| self.turn().is_some()) } else { self.turns.leader() }
    }

    /// Who loses their next turn for a void throw.
    pub fn skipping(&self) -> &[Seat] {
        self.turns.skipping()
    }

    /// The chance that the next throw of fair dice wins an ordinary prize.
    pub fn prize_chance(&self) -> f64 {
        let stocked = Tier::ALL.into_iter().filter(|&tier| self.pool[tier] > 0 && self.phase() == Phase::Prizes);
        stocked.fold(0.0, |chance, tier| chance + self.terms.rules().chance(Reward::Prize(tier)))
    }

    fn known(&self, seat: Seat) -> Result<Seat> {
        if seat.0 < self.won.len() { Ok(seat) } else { Err(RuleError::UnknownSeat { seat: seat.0 }) }
    }

    /// Moves one prize between seats, where `None` is the pool.
    #[inline(always)]
    fn shift(&mut self, tier: Tier, from: Option<Seat>, to: Option<Seat>) -> Result<()> {
        let source = from.map_or(&mut self.pool, |seat| &mut self.won[seat.0]);
        if source[tier] == 0 {
            return Err(if from.is_some() { RuleError::PrizeNotHeld } else { RuleError::TierEmpty });
        }
        source[tier] -= 1;
        to.map_or(&mut self.pool, |seat| &mut self.won[seat.0])[tier] += 1;
        Ok(())
    }

    fn hand_out(&mut self, seat: Seat, prizes: Prizes) -> Result<()> {
        for tier in Tier::ALL {
            self.pool[tier] = self.pool[tier].checked_sub(prizes[tier]).ok_or(RuleError::TierEmpty)?;
            self.won[seat.0][tier] += prizes[tier];
        }
        Ok(())
    }

    /// Starts the ending if the prizes are gone, and otherwise finds who really throws next.
    #[inline]
    fn go_on(&mut self) {
        if self.pool == Prizes::default() && self.turns.plays_for_prizes() {
            self.turns.begin_ending(self.terms, self.crown.map(|crown| crown.seat));
        }
        self.turns.keep_limits();
    }
}
