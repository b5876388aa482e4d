use serde::Serialize;
use ts_rs::TS;

/// Why the rules refuse something. Serialises as a stable `code` with its fields.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RuleError {
    #[error("a throw has six dice, not {found}")]
    DiceCount { found: usize },
    #[error("a die shows 1 to 6, not \"{found}\"")]
    BadFace { found: String },
    #[error("a game needs {min} to {max} players, not {found}")]
    PlayerCount { found: usize, min: usize, max: usize },
    #[error("there is no rule set \"{name}\" (known: {known})")]
    UnknownRules { name: String, known: String },
    #[error("there is no ending \"{name}\" (known: {known})")]
    UnknownEnding { name: String, known: String },
    #[error("the pool needs at least one prize")]
    EmptyPool,
    #[error("a tier holds at most {max} prizes, not {found}")]
    PoolTooLarge { found: u32, max: u32 },
    #[error("a title contest or a ranked game has no pool of prizes")]
    PoolInContest,
    #[error("laps are for the rounds and ranked endings or a title contest, and there is at least one")]
    BadLaps,
    #[error("the last lap is decided by the faces, so they must be noted")]
    FacesNeeded,
    #[error("in a ranked game everyone throws at most {max} times")]
    TooManyThrowsEach { max: u32 },
    #[error("the places follow from the throws; undo a wrong one, or enter the result from paper")]
    RankedByThrows,
    #[error("there is no seat {seat}; seats count from 0")]
    UnknownSeat { seat: usize },
    #[error("none of that prize is left to give")]
    TierEmpty,
    #[error("that player holds no such prize")]
    PrizeNotHeld,
    #[error("no such throw of this game played for the title")]
    NoSuchTitleThrow,
    #[error("the game is over")]
    GameOver,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("a recorded throw does not fit the game before it")]
    BrokenLog,
    #[error("there is no custom \"{name}\" (known: {known})")]
    UnknownCustom { name: String, known: String },
    #[error("that ending needs a number of laps")]
    LapsNeeded,
    #[error("a throw for the title cannot be called; it needs its six faces")]
    CalledTitle,
    #[error("a 四进 carries a second prize only under the custom \"carry\"")]
    CarryIsOff,
    #[error("seat {seat} has no turn to come")]
    NoTurnLeft { seat: usize },
    #[error("these are the last throws already")]
    AlreadyLastRound,
    #[error("play is in round {present} already")]
    RoundIsPast { present: u32 },
    #[error("no prizes are left to share out")]
    NothingToShare,
    #[error("the game has not been ended early, so there is nothing to carry on")]
    NotEnded,
}
