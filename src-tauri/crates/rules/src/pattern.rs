//! The shapes that a rule set's rows are written in.

use crate::Dice;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pattern {
    /// Exactly these faces, in any order. Written in rising order.
    Exactly([u8; 6]),
    /// This many dice show `face`.
    Of {
        count: usize,
        face: u8,
    },
    /// This many dice show the same face, whichever it is.
    Alike(usize),
    /// 1 to 6, or any two triples.
    StraightOrTriples,
    Anything,
}

/// One step of a tie-break.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tiebreak {
    /// The face of the dice that made the pattern.
    Face,
    HigherSpare,
    LowerSpare,
    SpareSum,
}

/// Dice that fit a pattern, split into those that made it and the spares.
pub(crate) struct Fit {
    dice: Dice,
    pub(crate) scoring: [bool; 6],
}

impl Pattern {
    pub(crate) fn fit(self, dice: Dice) -> Option<Fit> {
        let showing = |face: u8| dice.faces().map(|shown| shown == face);
        let scoring = match self {
            Self::Exactly(wanted) => {
                let mut faces = dice.faces();
                faces.sort_unstable();
                (faces == wanted).then_some([true; 6])
            }
            Self::Of { count, face } => (dice.count(face) == count).then(|| showing(face)),
            Self::Alike(count) => (1..=6).find(|&face| dice.count(face) == count).map(showing),
            Self::StraightOrTriples => {
                let all_come = |times: usize| dice.faces().into_iter().all(|face| dice.count(face) == times);
                (all_come(1) || all_come(3)).then_some([true; 6])
            }
            Self::Anything => Some([false; 6]),
        }?;
        Some(Fit { dice, scoring })
    }
}

impl Fit {
    pub(crate) fn value(&self, step: Tiebreak) -> u8 {
        let faces = |scoring: bool| {
            let marked = self.dice.faces().into_iter().zip(self.scoring);
            marked.filter(move |&(_, scores)| scores == scoring).map(|(face, _)| face)
        };
        match step {
            Tiebreak::Face => faces(true).next(),
            Tiebreak::HigherSpare => faces(false).max(),
            Tiebreak::LowerSpare => faces(false).min(),
            Tiebreak::SpareSum => Some(faces(false).sum()),
        }
        .unwrap_or(0)
    }
}
