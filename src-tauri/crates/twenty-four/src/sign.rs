use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Value;

/// An operator or a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub enum Sign {
    #[serde(rename = "+")]
    Plus,
    #[serde(rename = "−")]
    Minus,
    #[serde(rename = "×")]
    Times,
    #[serde(rename = "÷")]
    Divide,
    #[serde(rename = "(")]
    Open,
    #[serde(rename = ")")]
    Close,
}

impl Sign {
    pub(crate) const OPERATORS: [Self; 4] = [Self::Plus, Self::Minus, Self::Times, Self::Divide];

    pub(crate) fn typed(character: char) -> Option<Self> {
        match character {
            '+' => Some(Self::Plus),
            '-' | '−' | '–' | '—' => Some(Self::Minus),
            '*' | 'x' | 'X' | '×' => Some(Self::Times),
            '/' | '÷' => Some(Self::Divide),
            '(' => Some(Self::Open),
            ')' => Some(Self::Close),
            _ => None,
        }
    }

    pub(crate) fn character(self) -> char {
        ['+', '−', '×', '÷', '(', ')'][self as usize]
    }

    pub(crate) fn binds_tightly(self) -> bool {
        matches!(self, Self::Times | Self::Divide)
    }

    /// `None` for a division by zero, and for a bracket.
    pub(crate) fn apply(self, left: Value, right: Value) -> Option<Value> {
        match self {
            Self::Plus => Some(left + right),
            Self::Minus => Some(left - right),
            Self::Times => Some(left * right),
            Self::Divide => (*right.numer() != 0).then(|| left / right),
            Self::Open | Self::Close => None,
        }
    }
}
