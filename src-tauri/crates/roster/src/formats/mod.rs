//! Bytes to grids. The kind of file is told from its content, since endings often lie.

mod archive;
pub(crate) mod delimited;
mod excel_2003;
mod html;
mod markup;
mod ods;
mod xls;
mod xlsx;

use std::borrow::Cow;

use calamine::DataRef;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GB18030, GBK};

use crate::{
    Result, RosterChoices, RosterError,
    grid::{Budget, Grid},
};

const MAX_SHEETS: usize = 1200;
/// How much of a file, from its first byte beyond ASCII, the encoding is guessed from.
const GUESS_FROM_BYTES: usize = 1 << 18;

#[derive(Default)]
pub(crate) struct Source {
    /// The visible sheets. Text has one, without a name.
    pub sheets: Vec<Sheet>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    pub is_garbled: bool,
}

pub(crate) struct Sheet {
    pub name: Option<String>,
    pub grid: Grid,
}

pub(crate) fn open(bytes: &[u8], choices: &RosterChoices) -> Result<Source> {
    let workbook = match bytes {
        [b'P', b'K', 3, 4, ..] => archive::sheets,
        [0xd0, 0xcf, 0x11, 0xe0, ..] => xls::sheets,
        _ => return open_text(bytes, choices),
    };
    // The libraries index and subtract by what a file states, and a damaged one may make them panic.
    let sheets = std::panic::catch_unwind(|| workbook(bytes, &mut Budget::new())).map_err(damaged)??;
    Ok(Source { sheets, ..Source::default() })
}

fn open_text(bytes: &[u8], choices: &RosterChoices) -> Result<Source> {
    let encoding = match &choices.encoding {
        Some(label) => Encoding::for_label(label.as_bytes())
            .ok_or_else(|| RosterError::UnknownEncoding { label: label.clone() })?,
        None => guess_encoding(bytes),
    };
    let (text, encoding, _) = encoding.decode(bytes);
    // The two share a decoder.
    let encoding = Some(if encoding == GBK { GB18030 } else { encoding }.name().to_owned());
    Ok(Source { encoding, ..of_text(&text, choices)? })
}

/// It reaches no decoder and no reader of workbooks, so a program that only takes pasted text is without them.
pub(crate) fn of_text(text: &str, choices: &RosterChoices) -> Result<Source> {
    let mut source = Source { is_garbled: text.contains(['\u{fffd}', '\0']), ..Source::default() };
    let budget = &mut Budget::new();
    let start = text.trim_start();
    source.sheets = if ["{", "%PDF", "\u{2030}PNG"].iter().any(|magic| start.starts_with(magic)) {
        return Err(RosterError::NotARoster);
    } else if !start.starts_with('<') {
        let chosen = choices.separator.as_ref().map(|chosen| chosen.chars().next());
        let (grid, separator) = delimited::grid(text, chosen, budget)?;
        source.separator = Some(separator.map(String::from).unwrap_or_default());
        vec![Sheet { name: None, grid }]
    } else if excel_2003::is_one(start) {
        excel_2003::sheets(start, budget)?
    } else {
        vec![Sheet { name: None, grid: html::grid(start, budget)? }]
    };
    Ok(source)
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let enough = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESS_FROM_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..enough], enough == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

fn damaged<E>(_: E) -> RosterError {
    RosterError::NotARoster
}

fn check_sheet_count(count: usize) -> Result<()> {
    if count > MAX_SHEETS { Err(RosterError::TooManySheets { max: MAX_SHEETS }) } else { Ok(()) }
}

/// A cell's value much as Excel shows it.
fn shown<'a>(value: &'a DataRef) -> Cow<'a, str> {
    /// Excel's day 9999-12-31.
    const LAST_DAY: f64 = 2_958_466.0;
    match value {
        DataRef::Empty => "".into(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::String(text) => text.into(),
        DataRef::DateTime(time) if time.is_datetime() && (0.0..LAST_DAY).contains(&time.as_f64()) => {
            match time.to_ymd_hms_milli() {
                (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}").into(),
                (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}").into(),
                (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}").into(),
            }
        }
        other => calamine::Data::from(other.clone()).to_string().into(),
    }
}
