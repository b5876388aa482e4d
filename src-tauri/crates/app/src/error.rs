use std::io;

use bobing_camel_up::CamelError;
use bobing_doudizhu::DoudizhuError;
use bobing_rules::{RuleError, Tier};
use bobing_twenty_four::PointsError;
use rusqlite::{ErrorCode, ffi};
use serde::Serialize;
use ts_rs::TS;

pub type Result<T> = std::result::Result<T, Error>;

/// Why nothing was changed. Serialises as a stable `code` with its fields; the window words it
/// from the `error-<code>` message of the user's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "AppError")]
#[non_exhaustive]
pub enum Error {
    #[error("the request cannot be read: {detail}")]
    BadRequest { detail: String },
    #[error("\"{text}\" is longer than {max} characters")]
    TextTooLong { text: String, max: usize },
    #[error("{text:?} holds a control character")]
    ControlCharacter { text: String },
    #[error("\"{text}\" is not a date from {first} to {last}, written YYYY-MM-DD")]
    BadDate { text: String, first: String, last: String },
    #[error("there is no game \"{id}\"")]
    UnknownGame { id: String },
    #[error("there is no person \"{id}\"")]
    UnknownPerson { id: String },
    #[error("the game is at revision {current}, not {seen}")]
    StaleRevision { seen: u32, current: u32 },
    #[error("the game was over after {used} throws")]
    TooManyThrows { used: usize },
    #[error("a simulation plays 1 to {max} games, not {found}")]
    GameCount { found: u64, max: u64 },
    #[error("the last lap is decided by the faces, so a blank or a called throw will not do")]
    BlankInLastLap { used: usize },
    #[error("the game is in the bin; restore it first")]
    GameInBin,
    #[error("the game's result was typed in, so it has no throws")]
    EnteredByHand,
    #[error("{dice} is not a throw for the title")]
    NotATitleThrow { dice: String },
    #[error("the game has no title holder")]
    TitleVacant,
    #[error("\"{text}\" is not an amount such as 12 or 12.50")]
    BadAmount { text: String },
    #[error("there is no such prize list")]
    UnknownPrizeList,
    #[error("there is no such banquet")]
    UnknownBanquet,
    #[error("play has started, so the rules and the draw are fixed")]
    BanquetStarted,
    #[error("a banquet has 1 to {max} tables, not {found}")]
    TableCount { found: usize, max: usize },
    #[error("table {table} has {found} people; a table takes {min} to {max}")]
    TableSize { table: String, found: usize, min: usize, max: usize },
    #[error("the roster gives no table for {name}")]
    NoTable { name: String },
    #[error("{given} {} are entered, but the table had only {pool}", tier.key())]
    OverPool { tier: Tier, given: u32, pool: u32 },
    #[error("the game has throws on screen, so it takes no result from paper")]
    PlayedOnScreen,
    #[error("the tables are playing for their counts of prizes; only items and prices can change now")]
    PoolIsFixed,
    #[error("play has not started")]
    BanquetNotStarted,
    #[error("a table has been played, so the start cannot be taken back")]
    TablesArePlayed,
    #[error("there is no such guest")]
    UnknownGuest,
    #[error("the banquet has no table {name}, and play has started")]
    NoSuchTable { name: String },
    #[error("that is the staff number of {name}")]
    StaffNumberTaken { name: String },
    #[error("there is a table called {name} already")]
    TableNameTaken { name: String },
    #[error("{name} has won something, so they stay on the list; mark them absent instead")]
    GuestHasWon { name: String },
    #[error("{name} has not won that, or no longer has")]
    NotWon { name: String },
    #[error("{wanted} winners are wanted, but only {found} people can win")]
    TooFewCandidates { wanted: usize, found: usize },
    #[error("{count} games are still being played")]
    StillPlaying { count: usize },
    #[error("a final needs at least two champions")]
    TooFewChampions,
    #[error("the file is over {megabytes} MB")]
    FileTooLarge { megabytes: u64 },
    #[error("the workbook unpacks to over {megabytes} MB")]
    WorkbookTooLarge { megabytes: u64 },
    #[error("a roster holds at most {max} people")]
    TooManyPeople { max: usize },
    #[error("the file is not a readable xlsx, xls, ods, csv or txt (it may be damaged)")]
    NotARoster,
    #[error("there are no names in it")]
    RosterEmpty,
    #[error("its encoding is unclear, or some characters are already lost; choose the encoding")]
    RosterEncoding,
    #[error("it has several columns but no heading such as 姓名 or Name; choose the columns")]
    RosterHeadings,
    #[error("several columns could be meant ({headings}); choose the columns")]
    RosterColumns { headings: String },
    #[error("several sheets could be meant ({names}); choose one")]
    RosterSheets { names: String },
    #[error("line {row} ({text:?}) is not clearly one person")]
    RosterRow { row: usize, text: String },
    #[error("it has over {max} filled rows, and a roster holds at most {people} people")]
    RosterRows { max: usize, people: usize },
    #[error("its sheets take up over {max} cells")]
    RosterCells { max: usize },
    #[error("it holds over {megabytes} MB of text")]
    RosterText { megabytes: usize },
    #[error("the workbook has over {max} sheets")]
    WorkbookSheets { max: usize },
    #[error("the workbook has a password; save a copy without one")]
    WorkbookPassword,
    #[error("a name is needed")]
    EmptyName,
    #[error("phones cannot be invited on that network: {detail}")]
    CannotListen { detail: String },
    #[error("the code is unknown or has been revoked")]
    UnknownCode,
    #[error("the code is for another table")]
    OtherTable,
    #[error("that is not this phone's seat")]
    NotYourSeat,
    #[error("it is someone else's turn")]
    NotYourTurn,
    #[error("another phone has that seat")]
    SeatTaken,
    #[error("this phone may not do that")]
    NotAllowed,
    #[error("a message has at most {max} bytes")]
    MessageTooLarge { max: usize },
    #[error("messages are coming too fast")]
    TooFast,
    #[error("{max} phones are connected already")]
    TooManyPhones { max: usize },
    #[error("the host's computer is in trouble")]
    HostTrouble,
    #[error("the file is not a Bobing history")]
    NotAHistory,
    #[error("the file is damaged, so nothing was taken from it")]
    DamagedCopy,
    #[error("that is a file that Bobing itself is using; choose another name")]
    OwnFile,
    #[error("there is no good backup")]
    NoBackup,
    #[error("there is no such backup")]
    UnknownBackup,
    #[error("the folder is read-only, so nothing was saved")]
    ReadOnly,
    #[error("the disk is full, so nothing was saved")]
    DiskFull,
    #[error("another Bobing program is holding the history; close it and try again")]
    Busy,
    #[error("the history file is damaged ({detail})")]
    Damaged { detail: String },
    #[error("the history is in format {found}, from a newer Bobing; this one reads up to format {supported}")]
    NewerFormat { found: u32, supported: u32 },
    #[error("the disk refused: {detail}")]
    Storage { detail: String },
    #[error("something unexpected went wrong: {detail}")]
    Unexpected { detail: String },
    #[error("that seat throws real dice, so their result is needed")]
    RealDice,
    #[error("that copy cannot count: the banquet no longer has its table, or its final was discarded")]
    CopyHasNoPlace,
    #[error("the game was played with {seats} people, so it cannot have {found}")]
    SeatsAreFixed { seats: usize, found: usize },
    #[error("the game is still being played; correct it at its table")]
    StillInPlay,
    #[error("{date} has not come yet")]
    FutureDate { date: String },
    #[error("\"{text}\" could be more than one date; write the whole year first, as in 2018 or 2018-09-24")]
    AmbiguousDate { text: String },
    #[error("a year is needed")]
    EmptyDate,
    #[error("\"{text}\" is neither six faces nor the name of a champion's throw")]
    UnknownThrow { text: String },
    #[error("in \"{text}\" the faces do not make the throw that is named")]
    ThrowMismatch { text: String },
    #[error("several people are called {name}; give the `personId` of the one meant")]
    WhichPerson { name: String },
    #[error("\"{text}\" is nobody's name; leave out a year that has no champion")]
    NobodysName { text: String },
    #[error("that table has no result yet; keep notes and photographs with the banquet")]
    TableNotPlayed,
    #[error("at most {max} rows go in at once")]
    TooManyRows { max: usize },
    #[error("row {row}: {detail}")]
    FaultyRow { row: usize, detail: String },
    #[error("row {row} is a second game on its date; pass `secondGames` if that is meant")]
    SecondGame { row: usize },
    #[error("the photograph is not a whole JPEG")]
    NotAPhoto,
    #[error("a photograph is kept at {pixels} pixels and {megabytes} MB at most")]
    PhotoTooLarge { pixels: u16, megabytes: usize },
    #[error("a game or a banquet has at most {max} photographs")]
    TooManyPhotos { max: usize },
    #[error("the file is open in another program, such as Excel or WPS; close it there, or choose another name")]
    FileInUse,
    #[error("the file is read-only; choose another name")]
    FileReadOnly,
    #[error("that needs the desktop app")]
    DesktopOnly,
    #[error(transparent)]
    #[serde(untagged)]
    Rule(#[from] RuleError),
    #[error(transparent)]
    #[serde(untagged)]
    Camel(#[from] CamelError),
    #[error(transparent)]
    #[serde(untagged)]
    Doudizhu(#[from] DoudizhuError),
    #[error(transparent)]
    #[serde(untagged)]
    Points(#[from] PointsError),
}

impl Error {
    pub fn bad_request(detail: impl ToString) -> Self {
        Self::BadRequest { detail: detail.to_string() }
    }

    pub fn unexpected(detail: impl ToString) -> Self {
        Self::Unexpected { detail: detail.to_string() }
    }

    /// Leaves out what concerns only the host, such as the names of files.
    #[must_use]
    pub fn for_guests(self) -> Self {
        use Error::{Busy, Damaged, DiskFull, ReadOnly, Storage, Unexpected};
        match self {
            Busy | DiskFull | ReadOnly | Damaged { .. } | Storage { .. } | Unexpected { .. } => Self::HostTrouble,
            other => other,
        }
    }

    pub(crate) fn damaged(detail: impl ToString) -> Self {
        Self::Damaged { detail: detail.to_string() }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType};
        if matches!(error, FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..)) {
            return Self::damaged(error);
        }
        match error.sqlite_error().map(|cause| (cause.code, cause.extended_code)) {
            Some((ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE)) => Self::DiskFull,
            Some((ErrorCode::ReadOnly | ErrorCode::PermissionDenied, _)) => Self::ReadOnly,
            Some((ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked, _)) => Self::Busy,
            Some((ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _)) => Self::damaged(error),
            _ => Self::Storage { detail: error.to_string() },
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::DiskFull,
            io::ErrorKind::ReadOnlyFilesystem | io::ErrorKind::PermissionDenied => Self::ReadOnly,
            _ => Self::Storage { detail: error.to_string() },
        }
    }
}
