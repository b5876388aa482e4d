//! Where one chance comes from.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::{Camel, CamelError, Face, Position, RACERS, Stack, die::SIDES};

const SEQUENCES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CamelExplanation")]
#[non_exhaustive]
pub struct Explanation {
    /// The ways in which it happens, out of `total`. The branches add up to both.
    pub count: u32,
    pub total: u32,
    pub branches: Vec<Branch>,
    /// Likely ways for it to happen, each starting with a different die.
    pub sequences: Vec<Vec<Frame>>,
}

/// The ways that start with one face, and in how many of them it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CamelBranch")]
#[non_exhaustive]
pub struct Branch {
    pub face: Face,
    pub count: u32,
    pub total: u32,
}

/// A roll, and the track after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CamelFrame")]
#[non_exhaustive]
pub struct Frame {
    pub face: Face,
    pub stacks: Vec<Stack>,
}

impl Position {
    /// Explains a racer's chance of a place in this leg; 0 is first.
    pub fn explain(&self, racer: Camel, place: usize) -> Result<Explanation, CamelError> {
        if racer.is_crazy() || place >= RACERS {
            return Err(CamelError::NoSuchPlace);
        }
        let (odds, branches) = (self.leg(), self.branches(racer, place));
        let mut openings: Vec<Branch> = self
            .pyramid
            .dice()
            .filter_map(|die| likeliest(branches.iter().filter(|own| own.face.die() == die)))
            .collect();
        openings.sort_by_key(|branch| Reverse(branch.count));
        let sequences = openings.iter().take(SEQUENCES).map(|first| self.follow(first.face, racer, place)).collect();
        Ok(Explanation { count: odds.counts(racer)[place], total: odds.total(), branches, sequences })
    }

    fn branches(&self, racer: Camel, place: usize) -> Vec<Branch> {
        let ways_after: u32 = (1..self.rolls_left()).map(|roll| (self.pyramid.count() - roll) * SIDES).product();
        let branch = |face: Face| {
            let (total, odds) = (ways_after * face.die().sides_per_face(), self.after(face).leg());
            Branch { face, total, count: odds.counts(racer)[place] * (total / odds.total()) }
        };
        self.next_faces().into_iter().map(branch).collect()
    }

    /// After `first`, always takes the face that most of the remaining ways go through.
    fn follow(mut self, first: Face, racer: Camel, place: usize) -> Vec<Frame> {
        let (mut frames, mut next) = (Vec::new(), Some(first));
        while let Some(face) = next {
            self = self.after(face);
            frames.push(Frame { face, stacks: self.stacks() });
            next = likeliest(self.branches(racer, place).iter()).map(|branch| branch.face);
        }
        frames
    }
}

/// Of equals, the one nearest to an average roll.
fn likeliest<'a>(branches: impl Iterator<Item = &'a Branch>) -> Option<Branch> {
    branches.filter(|branch| branch.count > 0).max_by_key(|branch| (branch.count, branch.face.pips == 2)).copied()
}
