//! Whose turn it is: round the table while there are prizes, then as the ending says.

mod contest;
mod limits;
mod seats;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Crown, Ending, RuleError, Seat, Terms};
use limits::Limits;

pub(crate) type Result<T> = std::result::Result<T, RuleError>;

/// Someone who is away keeps what they have won, the title too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Playing,
    SittingOut,
    Left,
}

/// What the next throw is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Phase {
    Prizes,
    /// One more throw each for the title.
    ExtraLap,
    /// Round and round until someone takes the vacant title.
    Contest,
    /// The last lap of a capped contest, where the best throw wins.
    LastLap,
    /// Those who tied in the last lap throw again.
    TieOff,
    /// Each challenger has one throw to beat the holder.
    Challenge,
    /// Everyone has the same number of throws, and the best decide the places.
    Ranked,
}

impl Phase {
    /// Whether any throw may decide the game, so that "no prize" will not do.
    #[inline]
    pub fn needs_faces(self) -> bool {
        matches!(self, Self::LastLap | Self::TieOff | Self::Ranked)
    }

    /// Whether play may go on for many rounds yet, so that the host can call a last one.
    pub fn is_open_ended(self) -> bool {
        matches!(self, Self::Prizes | Self::Contest)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    presence: Vec<Presence>,
    max_players: usize,
    limits: Limits,
    turn: Option<Seat>,
    phase: Phase,
    /// Once the prizes are gone: who is still owed a throw in this lap, the present turn first.
    owed: VecDeque<Seat>,
    /// Who would be owed one too, were they not away.
    missed: Vec<Seat>,
    /// How many laps of a contest have begun.
    lap: u32,
    /// In a capped contest, the laps after this one.
    laps_left: Option<u32>,
    /// The last lap's throws so far; a void one is `None`.
    last_lap: Vec<(Seat, Option<Crown>)>,
    /// Who is still in after a tie; empty means everyone.
    tied: Vec<Seat>,
    last_thrower: Option<Seat>,
    /// The round of the last throw.
    round: u32,
}

impl Turns {
    pub(crate) fn new(players: usize, terms: Terms, first: Seat, crown: Option<Crown>) -> Result<Self> {
        let max_players = terms.customs().max_players();
        seats::check_count(players, max_players)?;
        if let Some(Seat(seat)) =
            crown.map(|crown| crown.seat).into_iter().chain([first]).find(|seat| seat.0 >= players)
        {
            return Err(RuleError::UnknownSeat { seat });
        }
        Ok(Self {
            presence: vec![Presence::Playing; players],
            max_players,
            limits: Limits::new(terms),
            turn: Some(first),
            phase: Phase::Prizes,
            owed: VecDeque::new(),
            missed: Vec::new(),
            lap: 0,
            laps_left: None,
            last_lap: Vec::new(),
            tied: Vec::new(),
            last_thrower: None,
            round: 1,
        })
    }

    #[inline]
    pub(crate) fn turn(&self) -> Option<Seat> {
        self.turn
    }

    #[inline]
    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    #[inline]
    pub(crate) fn plays_for_prizes(&self) -> bool {
        self.phase == Phase::Prizes && self.turn.is_some()
    }

    pub(crate) fn presence(&self) -> &[Presence] {
        &self.presence
    }

    /// A new round starts whenever the turn goes back to an earlier seat.
    #[inline]
    pub(crate) fn round(&self, of_next_throw: bool) -> u32 {
        self.round + u32::from(of_next_throw && self.turn <= self.last_thrower)
    }

    /// [`Self::after_throw`] while there are prizes, which is nearly every throw of a simulation.
    #[inline(always)]
    pub(crate) fn pass_round(&mut self) {
        self.count_throw();
        self.turn = self.turn.map(|seat| self.next_playing(seat));
    }

    #[inline(always)]
    fn next_playing(&self, Seat(mut seat): Seat) -> Seat {
        loop {
            seat = if seat + 1 == self.presence.len() { 0 } else { seat + 1 };
            if self.presence[seat] == Presence::Playing {
                return Seat(seat);
            }
        }
    }

    /// Returns the winner if this throw settled a last lap.
    pub(crate) fn after_throw(&mut self, thrown: Option<Crown>) -> Option<Crown> {
        let seat = self.turn?;
        self.count_throw();
        if self.phase.needs_faces() {
            self.last_lap.push((seat, thrown));
        }
        self.move_on_from(seat)
    }

    pub(crate) fn after_crowning_throw(&mut self, seat: Seat) {
        if matches!(self.phase, Phase::Prizes | Phase::ExtraLap) {
            self.after_throw(None);
        } else {
            self.count_throw();
            self.challenge(seat);
        }
    }

    /// In a contest, a new holder starts the count of challengers again. The cap no longer matters.
    pub(crate) fn challenge(&mut self, holder: Seat) {
        if self.turn.is_some() && !matches!(self.phase, Phase::Prizes | Phase::ExtraLap) {
            self.begin_lap(Phase::Challenge, Seat(holder.0 + 1));
            self.owed.retain(|&seat| seat != holder);
            self.turn = self.owed.front().copied();
        }
    }

    pub(crate) fn begin_ending(&mut self, terms: Terms, holder: Option<Seat>) {
        let Some(next) = self.turn else { return };
        // A last round that has been called leaves a contest one lap.
        self.laps_left = if self.last_round().is_some() { Some(1) } else { terms.laps() };
        self.forgive_skips();
        match (terms.ending(), holder) {
            (Ending::LastPrize | Ending::Rounds, _) | (Ending::UntilCrown, Some(_)) => self.turn = None,
            (Ending::Ranked, _) => self.phase = Phase::Ranked,
            (Ending::ExtraLap, _) => self.begin_lap(Phase::ExtraLap, next),
            (Ending::UntilCrown | Ending::TitleContest, None) => self.begin_contest_lap(next),
            (Ending::TitleContest, Some(holder)) => {
                self.phase = Phase::Contest;
                self.challenge(holder);
                // Those between the holder and the next seat have had their throw.
                let done = self.owed.iter().position(|&seat| seat == next).unwrap_or(0);
                self.owed.drain(..done);
                self.turn = self.owed.front().copied();
            }
        }
    }

    /// In a ranked game the throws so far say who is next.
    pub(crate) fn give_turn(&mut self, next: Option<(Seat, Phase)>) {
        self.owed.clear();
        self.missed.clear();
        self.turn = next.map(|(seat, _)| seat);
        self.phase = next.map_or(Phase::Ranked, |(_, phase)| phase);
    }

    #[inline(always)]
    pub(crate) fn count_throw(&mut self) {
        (self.round, self.last_thrower) = (self.round(true), self.turn);
    }

    /// The seats in play, once round from `first`.
    #[inline]
    fn active_from(&self, first: Seat) -> impl Iterator<Item = Seat> {
        (first.0..self.presence.len())
            .chain(0..first.0)
            .filter(|&seat| self.presence[seat] == Presence::Playing)
            .map(Seat)
    }

    #[inline]
    fn move_on_from(&mut self, seat: Seat) -> Option<Crown> {
        let next = Seat(seat.0 + 1);
        if self.phase == Phase::Prizes {
            self.turn = Some(self.next_playing(seat));
            return None;
        }
        self.owed.pop_front();
        self.turn = self.owed.front().copied();
        match self.phase {
            Phase::Contest if self.turn.is_none() => self.begin_contest_lap(next),
            Phase::LastLap | Phase::TieOff if self.turn.is_none() => return self.settle_last_lap(next),
            _ => {}
        }
        None
    }

    fn begin_lap(&mut self, phase: Phase, first: Seat) {
        self.owed = self.active_from(first).filter(|seat| self.tied.is_empty() || self.tied.contains(seat)).collect();
        let is_for_all = !matches!(phase, Phase::Challenge | Phase::TieOff);
        let seats = (0..self.presence.len()).map(Seat);
        self.missed = seats.filter(|seat| is_for_all && !self.owed.contains(seat)).collect();
        (self.phase, self.turn) = (phase, self.owed.front().copied());
    }
}
