//! The computer's play. It sees only its own hand.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Answer, Game, Hand, Move, MoveKind, solver::best_where};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ComputerStrength")]
pub enum Strength {
    /// Sees answers of up to three cards without ÷.
    Easy,
    /// Sees answers of up to four cards with one ÷ at most.
    Medium,
    /// Always finds the best answer.
    Hard,
}

impl Strength {
    /// Its move for whoever's turn it is.
    pub fn choose(self, game: &Game) -> Option<Move> {
        let hand = game.hand(game.turn()?);
        if game.open_moves() == [MoveKind::Discard] {
            let without = |card: usize| Hand([&hand.0[..card], &hand.0[card + 1..]].concat());
            let card = (0..hand.0.len()).max_by_key(|&card| self.answer(&without(card)).map(|answer| answer.score))?;
            return Some(Move::Discard { card });
        }
        self.answer(hand).map(|answer| Move::Play { expression: answer.expression }).or_else(|| game.forced_move())
    }

    fn answer(self, hand: &Hand) -> Option<Answer> {
        let (most_cards, most_quotients) = match self {
            Self::Easy => (3, 0),
            Self::Medium => (4, 1),
            Self::Hard => (usize::MAX, usize::MAX),
        };
        best_where(hand, |cards, quotients| cards <= most_cards && quotients <= most_quotients)
    }
}
