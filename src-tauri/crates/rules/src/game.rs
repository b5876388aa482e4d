use serde::Serialize;
use ts_rs::TS;

use crate::{Award, CrownChange, Dice, Ending, Level, Outcome, Prizes, Reward, RuleError, Terms, Throw, Tier};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 12;

/// A place at the table, counted from 0 in throwing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, TS)]
pub struct Seat(pub usize);

/// The title 状元: who holds it, and the throw to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crown {
    pub seat: Seat,
    pub dice: Dice,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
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
    status: Status,
}

impl Game {
    pub fn new(players: usize, terms: Terms) -> Result<Self, RuleError> {
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            return Err(RuleError::PlayerCount { found: players, min: MIN_PLAYERS, max: MAX_PLAYERS });
        }
        let won = vec![Prizes::default(); players];
        Ok(Self { terms, pool: terms.pool(), won, crown: None, rolls: 0, status: Status::Playing })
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

    pub fn crown(&self) -> Option<Crown> {
        self.crown
    }

    pub fn rolls(&self) -> u32 {
        self.rolls
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Who throws next, while the game is on.
    pub fn turn(&self) -> Option<Seat> {
        (self.status == Status::Playing).then(|| Seat(self.rolls as usize % self.won.len()))
    }

    /// The round of the next throw or, after the end, of the last one. Counted from 1.
    pub fn round(&self) -> u32 {
        let next = u32::from(self.status == Status::Playing);
        (self.rolls + next).div_ceil(self.won.len() as u32).max(1)
    }

    /// The chance that the next throw of fair dice wins an ordinary prize.
    pub fn prize_chance(&self) -> f64 {
        let stocked = Tier::ALL.into_iter().filter(|&tier| self.pool[tier] > 0);
        stocked.map(|tier| self.terms.rules().chance(Reward::Prize(tier))).sum()
    }

    /// Plays the next turn.
    pub fn throw(&mut self, throw: Throw) -> Result<Outcome, RuleError> {
        let outcome = self.judge(throw)?;
        self.record(outcome)?;
        Ok(outcome)
    }

    /// What `throw` would do if it came next.
    pub fn judge(&self, throw: Throw) -> Result<Outcome, RuleError> {
        let seat = self.turn().ok_or(RuleError::GameOver)?;
        let rules = self.terms.rules();
        let Some(rank) = throw.dice().map(|dice| rules.rank(dice)) else {
            return Ok(Outcome { seat, throw, level: None, award: Award::Nothing });
        };
        let award = match rules.reward(rank.level()) {
            None => Award::Nothing,
            Some(Reward::Prize(tier)) if self.pool[tier] == 0 => Award::SoldOut(tier),
            Some(Reward::Prize(tier)) => Award::Prize(tier),
            Some(Reward::Zhuangyuan) => Award::Crown(match self.crown {
                None => CrownChange::Crowned,
                Some(crown) if rank <= rules.rank(crown.dice) => CrownChange::Below,
                Some(crown) if crown.seat == seat => CrownChange::Improved,
                Some(_) => CrownChange::Took,
            }),
        };
        Ok(Outcome { seat, throw, level: Some(rank.level()), award })
    }

    /// Books an outcome as it was judged at the time, so a later fix to the rules cannot
    /// change a past game.
    pub(crate) fn record(&mut self, outcome: Outcome) -> Result<(), RuleError> {
        let Outcome { seat, throw, level, award } = outcome;
        if self.turn().ok_or(RuleError::GameOver)? != seat {
            return Err(RuleError::BrokenLog);
        }
        match award {
            Award::Nothing | Award::SoldOut(_) | Award::Crown(CrownChange::Below) => {}
            Award::Prize(tier) => {
                self.pool[tier] = self.pool[tier].checked_sub(1).ok_or(RuleError::BrokenLog)?;
                self.won[seat.0][tier] += 1;
            }
            Award::Crown(_) => {
                let (dice, level) = throw.dice().zip(level).ok_or(RuleError::BrokenLog)?;
                self.crown = Some(Crown { seat, dice, level });
            }
        }
        self.rolls += 1;
        let over = match self.terms.ending() {
            Ending::LastPrize => self.pool.total() == 0,
        };
        if over {
            self.status = Status::Finished;
        }
        Ok(())
    }

    pub(crate) fn stop(&mut self) -> Result<(), RuleError> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.status = Status::Stopped;
        Ok(())
    }
}
