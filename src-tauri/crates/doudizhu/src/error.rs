use serde::Serialize;
use ts_rs::TS;

/// Why something is refused. Serialises as a stable `code` with its fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DoudizhuError {
    #[error("Dou Dizhu is for three players, not {found}")]
    NotThreePlayers { found: usize },
    #[error("that cannot be done at this stage, or by this player")]
    ActionNotOpen,
    #[error("the base and the cap are whole numbers from 1")]
    BadStakes,
    #[error("a bid is 1, 2 or 3, not {found}")]
    BadBid { found: u32 },
    #[error("a hand has at most {max} robs, not {found}")]
    TooManyRobs { found: u32, max: u32 },
    #[error("one deck holds at most 13 bombs, not {found}")]
    TooManyBombs { found: u64 },
    #[error("hard bombs count only in a wild game at a table that pays for them")]
    NoHardBombs,
    #[error("this table plays without doubling")]
    NoDoubling,
    #[error("the landlord leads, so has played at least once")]
    LandlordNeverPlayed,
    #[error("the farmers cannot win without playing")]
    FarmersNeverPlayed,
    #[error("nobody plays {found} times with {max} cards")]
    TooManyPlays { found: u32, max: u32 },
    #[error("the score would be too large to keep exactly")]
    ScoreTooLarge,
    #[error("ranks run from 3 to 17, the big joker, and no joker is wild; {found} will not do")]
    BadRank { found: u8 },
    #[error("those cards make no play")]
    NotAPlay,
    #[error("those cards do not beat the last play")]
    DoesNotBeat,
    #[error("those cards can be read in more than one way; pick one")]
    PickAReading,
    #[error("only {left} of the rank {card} are still unseen")]
    CardsGone { card: String, left: u8 },
    #[error("that player has only {left} cards left")]
    HandTooSmall { left: u8 },
    #[error("there is no step to undo")]
    NoStepToUndo,
}
