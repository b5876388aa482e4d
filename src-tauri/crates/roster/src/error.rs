/// Why a roster cannot be read, or what is in doubt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum RosterError {
    #[error("unknown encoding {label}")]
    UnknownEncoding { label: String },
    #[error("the workbook unpacks to over {megabytes} MB")]
    WorkbookTooLarge { megabytes: u64 },
    #[error("a roster holds at most {max} people")]
    TooManyPeople { max: usize },
    #[error("the file is not a readable roster")]
    NotARoster,
    #[error("there are no names in it")]
    Empty,
    #[error("its encoding is unclear")]
    Encoding,
    #[error("it has several columns but no heading for the names")]
    Headings,
    #[error("several columns could be meant ({headings})")]
    Columns { headings: String },
    #[error("several sheets could be meant ({names})")]
    Sheets { names: String },
    #[error("line {row} ({text:?}) is not clearly one person")]
    Row { row: usize, text: String },
    #[error("it has over {max} filled rows")]
    TooManyRows { max: usize },
    #[error("it has over {max} cells")]
    TooManyCells { max: usize },
    #[error("its cells hold over {megabytes} MB of text")]
    TooMuchText { megabytes: usize },
    #[error("the workbook has over {max} sheets")]
    TooManySheets { max: usize },
    #[error("the workbook has a password")]
    Password,
}
