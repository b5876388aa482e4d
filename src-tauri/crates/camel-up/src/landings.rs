//! How often stacks come down on one space in a leg. The screen asks this for every space and both sides of a
//! tile, so it does less than [`Position::leg`]: it ranks nobody, and the last die moves nobody.

use crate::{
    Position,
    die::{Pyramid, SIDES},
    herd::Herd,
    leg::Reached,
};

/// A position from which so many dice remain is quicker to follow twice than to look up.
const ROLLS_NOT_MERGED: u32 = 2;

impl Position {
    /// On average.
    pub(crate) fn landings(&self, space: i8) -> f64 {
        let (total, rolls) = (self.ways(), self.rolls_left());
        let (mut reached, mut landings) = (Reached::from_iter([((self.herd, self.pyramid), total)]), 0);
        for _ in ROLLS_NOT_MERGED..rolls {
            let mut next = Reached::with_capacity_and_hasher(reached.len() * 12, Default::default());
            for ((herd, pyramid), ways) in reached {
                self.each_roll(herd, pyramid, ways, |moved, pyramid, ways| {
                    landings += if moved.landed == space { ways } else { 0 };
                    if !moved.left_track {
                        *next.entry((moved.herd, pyramid)).or_default() += ways;
                    }
                });
            }
            reached = next;
        }
        for ((herd, pyramid), ways) in reached {
            landings += match rolls {
                0 => 0,
                1 => sides_onto(space, herd, pyramid) * (ways / (pyramid.count() * SIDES)),
                _ => self.landings_of_last_two(space, herd, pyramid, ways),
            };
        }
        f64::from(landings) / f64::from(total)
    }

    #[inline]
    fn landings_of_last_two(&self, space: i8, herd: Herd, pyramid: Pyramid, ways: u32) -> u32 {
        let (mut landings, last_sides) = (0, (pyramid.count() - 1) * SIDES);
        self.each_roll(herd, pyramid, ways / last_sides, |moved, pyramid, ways_per_side| {
            let now = if moved.landed == space { last_sides } else { 0 };
            let then = if moved.left_track { 0 } else { sides_onto(space, moved.herd, pyramid) };
            landings += (now + then) * ways_per_side;
        });
        landings
    }
}

/// How many sides of the dice in the pyramid would bring a stack down on a space.
#[inline]
fn sides_onto(space: i8, herd: Herd, pyramid: Pyramid) -> u32 {
    pyramid.dice().map(|die| herd.sides_onto(space, die)).sum()
}
