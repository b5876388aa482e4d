use serde::Serialize;
use ts_rs::TS;

/// Why something is refused. Serialises as a stable `code` with its fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PointsError {
    #[error("a hand has two to five cards, not {found}")]
    HandSize { found: usize },
    #[error("a card is a number from 1 to 13, not \"{found}\"")]
    BadCard { found: String },
    #[error("24 points is for one to four players, not {found}")]
    SeatCount { found: usize },
    #[error("an expression has at most {max} characters")]
    ExpressionTooLong { max: usize },
    #[error("\"{found}\" has no place in an expression")]
    StrangeCharacter { found: String },
    #[error("there is no {found} left in the hand")]
    CardNotHeld { found: String },
    #[error("a number cannot follow a number or a closing bracket; put + − × or ÷ between")]
    OperatorNeeded,
    #[error("a number or an opening bracket must come before {found}; numbers have no signs")]
    NumberNeeded { found: String },
    #[error("there is no bracket to close")]
    NoOpenBracket,
    #[error("a bracket is still open")]
    BracketOpen,
    #[error("the expression stops where a number should come")]
    ExpressionUnfinished,
    #[error("division by zero")]
    DivisionByZero,
    #[error("an expression uses at least two cards")]
    TooFewCards,
    #[error("that makes {value}, not 24")]
    WrongSum { value: String },
    #[error("that move is not open now")]
    MoveNotOpen,
}
