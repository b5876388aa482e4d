//! An expression being built from a hand, by tapping or typing. It is always right as far as it goes.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::{Hand, PointsError, Score, Sign, TARGET, hand::half_width, sum::Sum};

const MAX_CHARACTERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// By its place in the hand.
    Card(usize),
    Sign(Sign),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    hand: Hand,
    tokens: Vec<Token>,
    sum: Sum,
}

/// What a whole expression comes to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Verdict {
    /// `n`, or `p/q` in lowest terms.
    pub value: String,
    pub correct: bool,
    /// Nothing, unless it is correct.
    pub score: Score,
}

impl Draft {
    pub fn new(hand: &Hand) -> Self {
        Self { hand: hand.clone(), tokens: Vec::new(), sum: Sum::EMPTY }
    }

    /// The text may end in `=24`, or in `=` alone.
    pub fn read(text: &str, hand: &Hand) -> Result<Self, PointsError> {
        Self::read_up_to(&["", "24"], text, hand)
    }

    /// As [`Self::read`], for text that is still being typed.
    pub fn read_so_far(text: &str, hand: &Hand) -> Result<Self, PointsError> {
        Self::read_up_to(&["", "2", "24"], text, hand)
    }

    /// `endings` are what may follow an equals sign.
    fn read_up_to(endings: &[&str], text: &str, hand: &Hand) -> Result<Self, PointsError> {
        if text.chars().count() > MAX_CHARACTERS {
            return Err(PointsError::ExpressionTooLong { max: MAX_CHARACTERS });
        }
        let (mut draft, plain) = (Self::new(hand), text.chars().map(half_width).collect::<String>());
        let claim = plain.split_once('=').filter(|(_, ending)| endings.contains(&ending.trim()));
        let mut rest = claim.map_or(&plain[..], |(expression, _)| expression).trim();
        while let Some(first) = rest.chars().next() {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let token = match Sign::typed(first) {
                Some(sign) => Token::Sign(sign),
                None if digits > 0 => Token::Card(draft.unused_card(&rest[..digits])?),
                None => return Err(PointsError::StrangeCharacter { found: first.into() }),
            };
            draft = draft.with(token)?;
            rest = rest[digits.max(first.len_utf8())..].trim_start();
        }
        Ok(draft)
    }

    /// Adds a token. Picking a used card takes it back, with all that came after it.
    pub fn pick(self, token: Token) -> Result<Self, PointsError> {
        match self.tokens.iter().position(|&own| matches!(token, Token::Card(_)) && own == token) {
            Some(index) => self.cut_to(index),
            None if self.to_string().chars().count() + 2 > MAX_CHARACTERS => {
                Err(PointsError::ExpressionTooLong { max: MAX_CHARACTERS })
            }
            None => self.with(token),
        }
    }

    /// Takes back the last token.
    pub fn erase(self) -> Result<Self, PointsError> {
        self.cut_to(self.tokens.len().saturating_sub(1))
    }

    /// The places in the hand of the cards used, in order of use.
    pub fn used(&self) -> Vec<usize> {
        self.tokens
            .iter()
            .filter_map(|&token| if let Token::Card(index) = token { Some(index) } else { None })
            .collect()
    }

    /// The value if the expression ended here, where it has one.
    pub fn value_so_far(&self) -> Option<String> {
        self.sum.so_far().map(|value| value.to_string())
    }

    pub fn verdict(&self) -> Result<Verdict, PointsError> {
        let (value, cards) = (self.sum.finished()?, self.used().len());
        if cards < 2 {
            return Err(PointsError::TooFewCards);
        }
        let count = |sign| self.tokens.iter().filter(|&&token| token == Token::Sign(sign)).count();
        let correct = value == TARGET;
        let score = if correct { Score::of(cards, count(Sign::Times), count(Sign::Divide)) } else { Score::default() };
        Ok(Verdict { value: value.to_string(), correct, score })
    }

    fn with(mut self, token: Token) -> Result<Self, PointsError> {
        match token {
            Token::Card(index) => {
                let missing = || PointsError::CardNotHeld { found: format!("#{}", index.saturating_add(1)) };
                self.sum.push_number(*self.hand.0.get(index).ok_or_else(missing)?)?;
            }
            Token::Sign(Sign::Open) if !self.sum.wants_number() => {
                return self.with(Token::Sign(Sign::Times))?.with(token);
            }
            Token::Sign(sign) => self.sum.push_sign(sign)?,
        }
        self.tokens.push(token);
        Ok(self)
    }

    fn cut_to(&self, length: usize) -> Result<Self, PointsError> {
        self.tokens[..length].iter().try_fold(Self::new(&self.hand), |draft, &token| draft.with(token))
    }

    fn unused_card(&self, digits: &str) -> Result<usize, PointsError> {
        if !self.sum.wants_number() {
            return Err(PointsError::OperatorNeeded);
        }
        let is_it =
            |&index: &usize| digits.parse() == Ok(self.hand.0[index]) && !self.tokens.contains(&Token::Card(index));
        (0..self.hand.0.len()).find(is_it).ok_or_else(|| PointsError::CardNotHeld { found: digits.to_owned() })
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.tokens.iter().try_for_each(|token| match *token {
            Token::Card(index) => write!(out, "{}", self.hand.0[index]),
            Token::Sign(sign) => write!(out, "{}", sign.character()),
        })
    }
}
