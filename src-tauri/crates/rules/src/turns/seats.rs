//! People come and go.

use super::{Presence, Result, Turns};
use crate::{Crown, MIN_PLAYERS, RuleError, Seat};

pub(super) fn check_count(found: usize, max: usize) -> Result<()> {
    if (MIN_PLAYERS..=max).contains(&found) {
        Ok(())
    } else {
        Err(RuleError::PlayerCount { found, min: MIN_PLAYERS, max })
    }
}

impl Turns {
    /// A newcomer sits last, and is owed no throw in a lap that has begun.
    pub(crate) fn add_seat(&mut self) -> Result<()> {
        check_count(self.active_from(Seat(0)).count() + 1, self.max_players)?;
        self.presence.push(Presence::Playing);
        Ok(())
    }

    /// Returns the winner if going away settled a last lap.
    pub(crate) fn set_presence(&mut self, seat: Seat, presence: Presence) -> Result<Option<Crown>> {
        let is_playing = presence == Presence::Playing;
        let others = self.active_from(Seat(0)).filter(|&other| other != seat).count();
        check_count(others + usize::from(is_playing), self.max_players)?;
        self.presence[seat.0] = presence;
        if !is_playing && self.owed.contains(&seat) {
            self.missed.push(seat);
        }
        if !is_playing && self.turn == Some(seat) {
            return Ok(self.move_on_from(seat));
        }
        self.owed.retain(|&other| is_playing || other != seat);
        Ok(None)
    }

    /// They throw in their own place or, if that has gone by, after the others.
    pub(crate) fn restore_missed_throw(&mut self, seat: Seat) {
        let Some(turn) = self.turn.filter(|_| self.missed.contains(&seat)) else { return };
        self.missed.retain(|&other| other != seat);
        let wait = |other: Seat| (other.0 + self.presence.len() - turn.0) % self.presence.len();
        let place = self.owed.iter().position(|&other| wait(other) > wait(seat));
        self.owed.insert(place.unwrap_or(self.owed.len()), seat);
    }

    pub(crate) fn set_max_players(&mut self, max: usize) -> Result<()> {
        check_count(self.active_from(Seat(0)).count(), max)?;
        self.max_players = max;
        Ok(())
    }
}
