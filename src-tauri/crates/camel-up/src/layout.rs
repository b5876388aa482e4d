//! A position as it is written down, not yet checked.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Camel, CamelError, Die, Edition, Position, Tile, herd::Herd, track::is_on_track};

/// A misspelt field would silently change the odds, so none is ignored.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    edition: Option<u8>,
    /// By space, from the bottom up.
    stacks: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    tiles: BTreeMap<String, i64>,
    /// Those still in the pyramid.
    dice: Vec<String>,
}

fn space(text: &str) -> Result<i8, CamelError> {
    let plain = text.parse().ok().filter(|&space: &i8| is_on_track(space) && space.to_string() == text);
    plain.ok_or_else(|| CamelError::UnknownSpace { found: text.to_owned() })
}

impl Layout {
    fn herd(&self, edition: Edition) -> Result<Herd, CamelError> {
        let mut camels: Vec<(i8, Camel)> = Vec::new();
        for (key, stack) in &self.stacks {
            let space = space(key)?;
            for name in stack {
                let camel = name.parse()?;
                if !edition.camels().contains(&camel) {
                    return Err(CamelError::UnknownCamel { name: name.clone() });
                }
                if camels.iter().any(|&(_, own)| own == camel) {
                    return Err(CamelError::CamelTwice { camel });
                }
                camels.push((space, camel));
            }
        }
        match edition.camels().iter().find(|&&camel| camels.iter().all(|&(_, own)| own != camel)) {
            Some(&camel) => Err(CamelError::CamelMissing { camel }),
            None => Ok(Herd::new(camels)),
        }
    }

    fn dice(&self) -> Result<Vec<Die>, CamelError> {
        let dice = self.dice.iter().map(|name| name.parse()).collect::<Result<Vec<Die>, _>>()?;
        match (0..dice.len()).find(|&index| dice[..index].contains(&dice[index])) {
            Some(index) => Err(CamelError::DieTwice { die: dice[index] }),
            None => Ok(dice),
        }
    }
}

impl TryFrom<Layout> for Position {
    type Error = CamelError;

    fn try_from(layout: Layout) -> Result<Self, CamelError> {
        let edition = match layout.edition {
            Some(1) => Edition::First,
            Some(2) | None => Edition::Second,
            Some(found) => return Err(CamelError::UnknownEdition { found }),
        };
        let mut position = Self { herd: layout.herd(edition)?, ..Self::start(edition) };
        for (key, &push) in &layout.tiles {
            let tile = match push {
                1 => Tile::Plus,
                -1 => Tile::Minus,
                found => return Err(CamelError::UnknownTile { found }),
            };
            position = position.with_tile(space(key)?, Some(tile))?;
        }
        let dice = layout.dice()?;
        for &die in dice.iter().chain(edition.dice()) {
            position = position.with_die(die, dice.contains(&die))?;
        }
        Ok(position)
    }
}
