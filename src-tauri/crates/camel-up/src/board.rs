//! A real board that is being followed: its position, and the tickets taken.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Camel, CamelError, Die, Edition, Face, Position, RACERS, Tile};

/// One change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "step", rename_all = "kebab-case")]
#[ts(rename = "CamelStep")]
#[non_exhaustive]
pub enum Step {
    NewRace { edition: Edition },
    Place { camel: Camel, space: i8, height: usize },
    Tile { space: i8, tile: Option<Tile> },
    Die { die: Die, inside: bool },
    Roll { face: Face },
    TakeTicket { camel: Camel },
    NextLeg,
    MoveTile { from: i8, to: i8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    position: Position,
    tickets_taken: [usize; RACERS],
}

impl Default for Board {
    fn default() -> Self {
        Position::start(Edition::default()).into()
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { position, tickets_taken: [0; RACERS] }
    }
}

impl Board {
    pub fn position(&self) -> Position {
        self.position
    }

    pub fn after(mut self, step: Step) -> Result<Self, CamelError> {
        let now = self.position;
        match step {
            Step::NewRace { edition } => self = Position::start(edition).into(),
            Step::NextLeg => self = now.next_leg()?.into(),
            Step::Place { camel, space, height } => self.position = now.with_camel(camel, space, height)?,
            Step::Tile { space, tile } => self.position = now.with_tile(space, tile)?,
            Step::MoveTile { from, to } => self.position = now.with_tile_moved(from, to)?,
            Step::Die { die, inside } => self.position = now.with_die(die, inside)?,
            Step::Roll { face } => self.position = now.rolled(face)?,
            Step::TakeTicket { camel } if self.tickets_left(camel).is_empty() => return Err(CamelError::NoTicket),
            Step::TakeTicket { camel } => self.tickets_taken[camel as usize] += 1,
        }
        Ok(self)
    }

    pub(crate) fn tickets_left(&self, camel: Camel) -> &'static [u8] {
        self.tickets_taken.get(camel as usize).map_or(&[], |&taken| &self.position.edition.tickets()[taken..])
    }
}
