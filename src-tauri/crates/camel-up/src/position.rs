use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Camel, CamelError, Die, Face, RACERS, SPACES, Tile,
    die::Pyramid,
    herd::Herd,
    track::{Track, is_on_track},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CamelEdition")]
pub enum Edition {
    First,
    #[default]
    Second,
}

impl Edition {
    pub fn camels(self) -> &'static [Camel] {
        &Camel::ALL[..if self == Self::First { RACERS } else { 7 }]
    }

    pub fn dice(self) -> &'static [Die] {
        &Die::ALL[..if self == Self::First { RACERS } else { 6 }]
    }

    /// How many dice are still in the pyramid when a leg ends.
    pub(crate) fn dice_unrolled(self) -> u32 {
        u32::from(self == Self::Second)
    }

    pub(crate) fn tickets(self) -> &'static [u8] {
        if self == Self::First { &[5, 3, 2] } else { &[5, 3, 2, 2] }
    }
}

/// The camels on one space, from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CamelStack")]
pub struct Stack {
    /// Outside 1–16 once the race is over.
    pub space: i8,
    pub camels: Vec<Camel>,
}

/// Camels, tiles and the dice in the pyramid. It is always legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) edition: Edition,
    pub(crate) herd: Herd,
    pub(crate) track: Track,
    pub(crate) pyramid: Pyramid,
}

pub(crate) fn check_space(space: i8) -> Result<(), CamelError> {
    if is_on_track(space) { Ok(()) } else { Err(CamelError::UnknownSpace { found: space.to_string() }) }
}

impl Position {
    /// One of the ways that a game can begin.
    pub fn start(edition: Edition) -> Self {
        let camels = [1, 1, 2, 2, 3, 15, 16].into_iter().zip(edition.camels().iter().copied()).collect();
        Self { edition, herd: Herd::new(camels), track: Track::default(), pyramid: Pyramid::of(edition.dice()) }
    }

    pub fn edition(&self) -> Edition {
        self.edition
    }

    pub fn stacks(&self) -> Vec<Stack> {
        let camels: Vec<_> = self.herd.camels().collect();
        let stack = |run: &[(i8, Camel)]| Stack { space: run[0].0, camels: run.iter().map(|own| own.1).collect() };
        camels.chunk_by(|a, b| a.0 == b.0).map(stack).collect()
    }

    pub fn tile(&self, space: i8) -> Option<Tile> {
        self.track.tile(space)
    }

    pub fn holds(&self, die: Die) -> bool {
        self.pyramid.holds(die)
    }

    /// The racers as they stand, the leader first.
    pub fn ranking(&self) -> [Camel; RACERS] {
        self.herd.ranking().map(|number| Camel::ALL[number])
    }

    pub fn is_race_over(&self) -> bool {
        self.herd.has_left_track()
    }

    pub fn is_leg_over(&self) -> bool {
        self.rolls_left() == 0
    }

    /// The most dice that can still come out in this leg.
    pub(crate) fn rolls_left(&self) -> u32 {
        if self.is_race_over() { 0 } else { self.pyramid.count() - self.edition.dice_unrolled() }
    }

    /// Every face that can come out next.
    pub fn next_faces(&self) -> Vec<Face> {
        self.pyramid.dice().filter(|_| !self.is_leg_over()).flat_map(Die::faces).collect()
    }

    pub fn rolled(self, face: Face) -> Result<Self, CamelError> {
        if self.is_leg_over() {
            return Err(if self.is_race_over() { CamelError::RaceOver } else { CamelError::LegOver });
        }
        if !(1..=3).contains(&face.pips) {
            return Err(CamelError::BadPips { found: face.pips });
        }
        if !self.holds(face.die()) {
            return Err(CamelError::DieGone { die: face.die() });
        }
        Ok(self.after(face))
    }

    pub(crate) fn after(self, face: Face) -> Self {
        Self { herd: self.herd.moved(face, &self.track).herd, pyramid: self.pyramid.with(face.die(), false), ..self }
    }

    /// The tiles are cleared and the dice go back.
    pub fn next_leg(self) -> Result<Self, CamelError> {
        if self.is_race_over() {
            Err(CamelError::RaceOver)
        } else {
            Ok(Self { herd: self.herd, ..Self::start(self.edition) })
        }
    }

    /// Lifts one camel and sets it down with so many others under it, or on top if there are fewer.
    pub fn with_camel(self, camel: Camel, space: i8, height: usize) -> Result<Self, CamelError> {
        check_space(space)?;
        if !self.edition.camels().contains(&camel) {
            return Err(CamelError::UnknownCamel { name: camel.name().to_owned() });
        }
        if self.tile(space).is_some() {
            return Err(CamelError::TileUnderCamel { space });
        }
        let mut camels: Vec<_> = self.herd.camels().filter(|&(_, own)| own != camel).collect();
        let [bottom, top] = [space, space + 1].map(|bound| camels.partition_point(|&(own, _)| own < bound));
        camels.insert(top.min(bottom.saturating_add(height)), (space, camel));
        Ok(Self { herd: Herd::new(camels), ..self })
    }

    /// Lays, turns or takes away a tile.
    pub fn with_tile(mut self, space: i8, tile: Option<Tile>) -> Result<Self, CamelError> {
        check_space(space)?;
        if tile.is_some() {
            if space == 1 {
                return Err(CamelError::TileOnStart);
            }
            if self.herd.camels().any(|(own, _)| own == space) {
                return Err(CamelError::TileUnderCamel { space });
            }
            if self.tile(space - 1).or(self.tile(space + 1)).is_some() {
                return Err(CamelError::TilesTouch { space });
            }
        }
        self.track.lay(space, tile);
        Ok(self)
    }

    /// Takes a tile to another space, the same side up. That may be the next space, as it leaves its own.
    pub fn with_tile_moved(self, from: i8, to: i8) -> Result<Self, CamelError> {
        let tile = self.tile(from).ok_or(CamelError::NoTile { space: from })?;
        let lifted = self.with_tile(from, None)?;
        if lifted.tile(to).is_some() {
            return Err(CamelError::TileInTheWay { space: to });
        }
        lifted.with_tile(to, Some(tile))
    }

    /// The other spaces to which the tile on a space may be moved.
    pub fn tile_moves(&self, from: i8) -> impl Iterator<Item = i8> {
        (1..=SPACES).filter(move |&to| to != from && self.with_tile_moved(from, to).is_ok())
    }

    /// The spaces where a tile lies or may be laid.
    pub fn tile_spaces(&self) -> impl Iterator<Item = i8> {
        (1..=SPACES).filter(|&space| self.with_tile(space, Some(Tile::Plus)).is_ok())
    }

    /// Puts a die into the pyramid or takes it out, moving no camel.
    pub fn with_die(self, die: Die, inside: bool) -> Result<Self, CamelError> {
        if !self.edition.dice().contains(&die) {
            return Err(CamelError::UnknownDie { name: die.name().to_owned() });
        }
        let pyramid = self.pyramid.with(die, inside);
        if pyramid.count() < self.edition.dice_unrolled() {
            Err(CamelError::PyramidEmpty)
        } else {
            Ok(Self { pyramid, ..self })
        }
    }
}
