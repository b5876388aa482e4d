//! A ranked game's places, as they are stored with its result.

use bobing_rules::{Dice, Game as Position, Seat};
use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::{Error, Result, store::columns};

#[derive(Serialize, Deserialize)]
struct Place {
    seat: usize,
    throws: Vec<Option<String>>,
}

/// Best first.
#[derive(Serialize, Deserialize)]
pub(super) struct Ranking(Vec<Place>);

impl Ranking {
    pub(super) fn of(game: &Position) -> Option<Self> {
        let place = |seat: Seat| {
            let throws = game.ranked_throws(seat).into_iter().map(|dice| dice.map(|dice| dice.to_string()));
            Place { seat: seat.0, throws: throws.collect() }
        };
        Some(Self(game.ranking()?.into_iter().map(place).collect()))
    }

    /// From a sheet, which has the winner's throw at most.
    pub(super) fn typed(seats: impl Iterator<Item = usize>, mut winning: Option<Dice>) -> Self {
        let place = |seat| Place { seat, throws: Vec::from_iter(winning.take().map(|dice| Some(dice.to_string()))) };
        Self(seats.map(place).collect())
    }

    pub(super) fn from_row(row: &Row) -> Result<Option<Self>> {
        columns::maybe_json(row, "ranking")
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        self.0.iter().map(|place| Seat(place.seat)).collect()
    }

    pub(super) fn throws(&self) -> Result<Vec<Vec<Option<Dice>>>> {
        let dice = |text: &Option<String>| text.as_deref().map(str::parse).transpose().map_err(Error::damaged);
        self.0.iter().map(|place| place.throws.iter().map(dice).collect()).collect()
    }
}
