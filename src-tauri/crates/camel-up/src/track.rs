use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const SPACES: i8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CamelTile")]
pub enum Tile {
    /// +1: one more space in the mover's direction, on top.
    Plus,
    /// −1: one space against it, underneath.
    Minus,
}

#[inline]
pub(crate) fn is_on_track(space: i8) -> bool {
    (1..=SPACES).contains(&space)
}

/// The tiles, by space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Track([Option<Tile>; SPACES as usize + 1]);

impl Track {
    #[inline]
    pub(crate) fn tile(&self, space: i8) -> Option<Tile> {
        self.0.get(space as usize).copied().flatten()
    }

    pub(crate) fn lay(&mut self, space: i8, tile: Option<Tile>) {
        self.0[space as usize] = tile;
    }
}
