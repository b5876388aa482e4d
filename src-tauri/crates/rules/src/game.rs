use std::hint::select_unpredictable;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Award, Correction, CrownChange, Dice, Level, Outcome, Phase, Presence, Prizes, Reward, RuleError, Terms, Throw,
    Tier,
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
        let turns = Turns::new(players, next, crown)?;
        let mut game =
            Self { terms, pool: left, won: vec![Prizes::default(); players], crown, rolls: 0, turns, stopped: false };
        game.end_if_sold_out();
        Ok(game)
    }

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

    /// The chance that the next throw of fair dice wins an ordinary prize.
    pub fn prize_chance(&self) -> f64 {
        let stocked = Tier::ALL.into_iter().filter(|&tier| self.pool[tier] > 0 && self.phase() == Phase::Prizes);
        stocked.fold(0.0, |chance, tier| chance + self.terms.rules().chance(Reward::Prize(tier)))
    }

    /// Plays the next turn.
    #[inline(always)]
    pub fn throw(&mut self, throw: Throw) -> Result<Outcome> {
        let outcome = self.judge(throw)?;
        self.record(outcome)?;
        Ok(outcome)
    }

    /// What `throw` would do if it came next.
    #[inline(always)]
    pub fn judge(&self, throw: Throw) -> Result<Outcome> {
        let Some(seat) = self.turn() else { return Err(RuleError::GameOver) };
        let rules = self.terms.rules();
        let Some((rank, reward)) = throw.dice().map(|dice| rules.rank_and_reward(dice)) else {
            if throw == Throw::Blank && self.phase().needs_faces() {
                return Err(RuleError::FacesNeeded);
            }
            return Ok(Outcome { seat, throw, level: None, award: Award::Nothing });
        };
        let award = match reward {
            Some(Reward::Zhuangyuan) => Award::Crown(match self.crown {
                None => CrownChange::Crowned,
                Some(crown) if rank <= rules.rank(crown.dice) => CrownChange::Below,
                Some(crown) if crown.seat == seat => CrownChange::Improved,
                Some(_) => CrownChange::Took,
            }),
            // Chosen without branches: dice are unpredictable, and a simulation spent most of its time on wrong guesses.
            _ => {
                let tier = if let Some(Reward::Prize(tier)) = reward { tier } else { Tier::Yixiu };
                // A prize that the host took back during the ending is not played for again.
                let stocked = if self.turns.plays_for_prizes() { Award::Prize(tier) } else { Award::Nothing };
                let of_tier =
                    select_unpredictable(self.pool.counts()[tier as usize] == 0, Award::SoldOut(tier), stocked);
                select_unpredictable(reward.is_some(), of_tier, Award::Nothing)
            }
        };
        Ok(Outcome { seat, throw, level: Some(rank.level()), award })
    }

    /// Books an outcome as it was judged at the time, so a later fix to the rules cannot
    /// change a past game.
    #[inline(always)]
    pub(crate) fn record(&mut self, outcome: Outcome) -> Result<()> {
        let Outcome { seat, throw, level, award } = outcome;
        if self.turn() != Some(seat) {
            return Err(if self.turn().is_some() { RuleError::BrokenLog } else { RuleError::GameOver });
        }
        let thrown = throw.dice().zip(level).map(|(dice, level)| Crown { seat, dice, level });
        match award {
            Award::Nothing | Award::SoldOut(_) | Award::Crown(CrownChange::Below) => self.pass_turn(thrown),
            Award::Prize(tier) => {
                self.shift(tier, None, Some(seat)).map_err(|_| RuleError::BrokenLog)?;
                self.pass_turn(thrown);
                self.end_if_sold_out();
            }
            Award::Crown(_) => {
                self.crown = Some(thrown.ok_or(RuleError::BrokenLog)?);
                self.turns.after_crowning_throw(seat);
            }
        }
        self.rolls += 1;
        Ok(())
    }

    pub(crate) fn stop(&mut self) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.stopped = true;
        Ok(())
    }

    pub(crate) fn join(&mut self) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.turns.add_seat()?;
        self.won.push(Prizes::default());
        Ok(())
    }

    pub(crate) fn set_presence(&mut self, seat: Seat, presence: Presence) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.crown = self.turns.set_presence(self.known(seat)?, presence)?.or(self.crown);
        Ok(())
    }

    /// The host's word holds after the end too, but never reopens play.
    pub(crate) fn correct(&mut self, correction: Correction) -> Result<()> {
        match correction {
            Correction::Give { seat, tier } => self.shift(tier, None, Some(self.known(seat)?))?,
            Correction::TakeBack { seat, tier } => self.shift(tier, Some(self.known(seat)?), None)?,
            Correction::Move { from, to, tier } => self.shift(tier, Some(self.known(from)?), Some(self.known(to)?))?,
            Correction::SetCrown(crown) => {
                self.turns.challenge(self.known(crown.seat)?);
                self.crown = Some(crown);
            }
        }
        self.end_if_sold_out();
        Ok(())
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

    #[inline(always)]
    fn pass_turn(&mut self, thrown: Option<Crown>) {
        if self.turns.plays_for_prizes() {
            self.turns.pass_round();
        } else if let Some(best_of_the_last_lap) = self.turns.after_throw(thrown) {
            self.crown = Some(best_of_the_last_lap);
        }
    }

    #[inline]
    fn end_if_sold_out(&mut self) {
        if self.pool == Prizes::default() && self.turns.plays_for_prizes() {
            self.turns.begin_ending(self.terms, self.crown.map(|crown| crown.seat));
        }
    }
}
