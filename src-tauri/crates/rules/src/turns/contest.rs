//! The laps of a contest while its title is vacant.

use std::cmp::Reverse;

use super::{Phase, Presence, Turns};
use crate::{Crown, Level, Seat};

/// In a last lap the best level wins, then the greater sum.
fn merit(thrown: &Option<Crown>) -> Option<(Level, u8)> {
    thrown.map(|crown| (crown.level, crown.dice.faces().iter().sum()))
}

impl Turns {
    pub(crate) fn contest_laps(&self) -> Option<(u32, u32)> {
        self.laps_left.filter(|_| self.phase == Phase::Contest).map(|left| (self.lap, self.lap + left))
    }

    pub(crate) fn leader(&self) -> Option<Crown> {
        let best = self.last_lap.iter().map(|&(_, thrown)| thrown).min_by_key(|thrown| Reverse(merit(thrown)));
        best.flatten().filter(|_| self.phase.needs_faces())
    }

    /// The title is vacant after all, so the lap that it cut short is played afresh.
    pub(crate) fn reopen_contest(&mut self) {
        let Some(next) = self.turn.filter(|_| self.phase == Phase::Challenge) else { return };
        self.tied.clear();
        self.last_lap.clear();
        self.lap = self.lap.saturating_sub(1);
        self.laps_left = self.laps_left.map(|laps| laps.saturating_add(1));
        self.begin_contest_lap(next);
    }

    pub(super) fn begin_contest_lap(&mut self, first: Seat) {
        self.lap += 1;
        self.laps_left = self.laps_left.map(|laps| laps.saturating_sub(1));
        self.begin_lap(if self.laps_left == Some(0) { Phase::LastLap } else { Phase::Contest }, first);
    }

    /// Those who are tied for the best throw go again.
    pub(super) fn settle_last_lap(&mut self, next: Seat) -> Option<Crown> {
        let mut leaders = std::mem::take(&mut self.last_lap);
        let best = leaders.iter().map(|(_, thrown)| merit(thrown)).max().flatten();
        leaders.retain(|(_, thrown)| merit(thrown) == best);
        if let [(_, Some(winner))] = leaders[..] {
            return Some(winner);
        }
        self.tied =
            leaders.iter().map(|&(seat, _)| seat).filter(|seat| self.presence[seat.0] == Presence::Playing).collect();
        self.begin_lap(Phase::TieOff, next);
        None
    }
}
