use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Entry, Hand, MAX_PLAYERS, PointsError, Score, entry::Played, hand::FULL_HAND};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "move", rename_all = "kebab-case")]
#[ts(rename = "PointsMove")]
#[non_exhaustive]
pub enum Move {
    Play {
        expression: String,
    },
    Draw,
    /// By its place in the hand.
    Discard {
        card: usize,
    },
    /// In the last round there is nothing to draw.
    Pass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PointsMoveKind")]
#[non_exhaustive]
pub enum MoveKind {
    Play,
    Draw,
    Discard,
    Pass,
}

/// How a turn was used, as far as everyone may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "deed", rename_all = "kebab-case")]
#[ts(rename = "PointsDeed")]
#[non_exhaustive]
pub enum Deed {
    Scored { expression: String, score: Score },
    Swapped,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    pub seat: usize,
    pub deed: Deed,
    /// What the player held when the turn began, which is theirs alone to know.
    pub hand: Hand,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    deck: VecDeque<u8>,
    hands: Vec<Hand>,
    /// Cards played or discarded.
    spent: Vec<u8>,
    turns: Vec<Turn>,
    /// How many turns the game has in all; known once the deck is empty.
    length: Option<usize>,
}

impl Game {
    /// Deals five cards each from the top of `deck`.
    pub fn new(players: usize, deck: &[u8]) -> Result<Self, PointsError> {
        if !(1..=MAX_PLAYERS).contains(&players) || deck.len() <= players * FULL_HAND {
            return Err(PointsError::SeatCount { found: players });
        }
        deck.iter().try_for_each(|&card| Hand::new(&[card, card]).map(drop))?;
        Self::restore(players, deck, &[]).ok_or(PointsError::SeatCount { found: players })
    }

    /// Judges nothing, so a stored game opens whatever the rules have since become. `None` if nobody can be dealt.
    pub fn restore(players: usize, deck: &[u8], log: &[Entry]) -> Option<Self> {
        let (dealt, rest) = deck.split_at_checked(players * FULL_HAND).filter(|_| players > 0)?;
        let hands = dealt.chunks(FULL_HAND).map(|cards| Hand(cards.to_vec())).collect();
        let deck = rest.iter().copied().collect();
        let mut game = Self { deck, hands, spent: Vec::new(), turns: Vec::new(), length: None };
        log.iter().for_each(|entry| game.enter(entry));
        Some(game)
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        (self.length != Some(self.turns.len())).then(|| self.turns.len() % self.hands.len())
    }

    /// It has six cards between a draw and its discard, and may have fewer than five in the last round.
    pub fn hand(&self, seat: usize) -> &Hand {
        &self.hands[seat]
    }

    pub fn deck_size(&self) -> usize {
        self.deck.len()
    }

    pub fn spent(&self) -> &[u8] {
        &self.spent
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn is_last_round(&self) -> bool {
        self.length.is_some()
    }

    pub fn scores(&self) -> Vec<u32> {
        let mut scores = vec![0; self.hands.len()];
        for turn in &self.turns {
            if let Deed::Scored { score, .. } = &turn.deed {
                scores[turn.seat] += score.total;
            }
        }
        scores
    }

    /// Everyone with the highest score, once the game is over.
    pub fn winners(&self) -> Vec<usize> {
        let scores = self.scores();
        (0..scores.len()).filter(|&seat| self.turn().is_none() && scores.iter().max() == Some(&scores[seat])).collect()
    }

    pub fn open_moves(&self) -> &'static [MoveKind] {
        match self.turn() {
            None => &[],
            Some(seat) if self.hands[seat].0.len() > FULL_HAND => &[MoveKind::Discard],
            Some(_) if self.deck.is_empty() => &[MoveKind::Play, MoveKind::Pass],
            Some(_) => &[MoveKind::Play, MoveKind::Draw],
        }
    }

    /// What the timer does for a player: the draw, and then the discard of the card just drawn.
    pub fn forced_move(&self) -> Option<Move> {
        self.open_moves().last().map(|kind| match kind {
            MoveKind::Draw => Move::Draw,
            MoveKind::Discard => Move::Discard { card: FULL_HAND },
            MoveKind::Play | MoveKind::Pass => Move::Pass,
        })
    }

    /// Checks, scores and draws in one step. A refused move changes nothing.
    pub fn apply(&mut self, chosen: &Move) -> Result<(), PointsError> {
        self.take(chosen).map(drop)
    }

    /// As [`Self::apply`], and returns the entry to log.
    pub fn take(&mut self, chosen: &Move) -> Result<Entry, PointsError> {
        let seat =
            self.turn().filter(|_| self.open_moves().contains(&chosen.kind())).ok_or(PointsError::MoveNotOpen)?;
        let played = match *chosen {
            Move::Play { ref expression } => Some(Played::judge(expression, &self.hands[seat])?),
            Move::Discard { card } if card > FULL_HAND => {
                return Err(PointsError::CardNotHeld { found: format!("#{}", card.saturating_add(1)) });
            }
            _ => None,
        };
        let entry = Entry { chosen: chosen.clone(), played };
        self.enter(&entry);
        Ok(entry)
    }

    fn enter(&mut self, Entry { chosen, played }: &Entry) {
        let Some(seat) = self.turn() else { return };
        let hand = Hand(self.hands[seat].0.iter().copied().take(FULL_HAND).collect());
        let deed = match *chosen {
            Move::Play { ref expression } => {
                let Played { expression, used, score } =
                    played.clone().unwrap_or_else(|| Played::recall(expression, &hand));
                self.spend(seat, &used);
                self.draw(seat, used.len());
                Deed::Scored { expression, score }
            }
            Move::Draw => return self.draw(seat, 1),
            Move::Discard { card } => {
                self.spend(seat, &[card]);
                Deed::Swapped
            }
            Move::Pass => Deed::Passed,
        };
        self.turns.push(Turn { seat, deed, hand });
        if self.deck.is_empty() {
            self.length.get_or_insert(self.turns.len() + self.hands.len());
        }
    }

    fn spend(&mut self, seat: usize, places: &[usize]) {
        let cards = &mut self.hands[seat].0;
        for place in (0..cards.len()).rev().filter(|place| places.contains(place)) {
            self.spent.push(cards.remove(place));
        }
    }

    fn draw(&mut self, seat: usize, count: usize) {
        self.hands[seat].0.extend(self.deck.drain(..count.min(self.deck.len())));
    }
}

impl Move {
    pub fn kind(&self) -> MoveKind {
        match self {
            Self::Play { .. } => MoveKind::Play,
            Self::Draw => MoveKind::Draw,
            Self::Discard { .. } => MoveKind::Discard,
            Self::Pass => MoveKind::Pass,
        }
    }
}
