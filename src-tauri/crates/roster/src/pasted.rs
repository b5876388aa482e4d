//! Names for one table, pasted from anywhere. Unlike a roster, such a list is short enough to check by eye,
//! so it is read as far as it goes and the rest is handed back.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Doubt, Guest, Line, MAX_PEOPLE, Result, RosterChoices, RosterError, Use,
    account::Account,
    entry::Commas,
    formats::{self, delimited},
    grid::Budget,
    shapes::list::{self, Manner},
    text, too_many,
    words::label,
};

/// Far more than one table's names on a line.
const MAX_SEARCHED_BYTES: usize = 4000;

/// Every part of the text is in one of the two lists, but for numbering, a table's headings and other columns, and
/// a group or table beside a name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PastedNames {
    pub names: Vec<String>,
    /// Such as the invitation above a sign-up list, a total, or what is too long for a name.
    pub left_out: Vec<String>,
}

/// Reads a table with headings, or else names on lines, between commas, or numbered as in a chat.
pub fn pasted_names(text: &str) -> Result<PastedNames> {
    let choices = &RosterChoices::default();
    let source = formats::of_text(text.strip_prefix('\u{feff}').unwrap_or(text), choices);
    let table = source.and_then(|source| crate::explain(&source, choices)).unwrap_or_default();
    let lines = match table.problem {
        _ if table.layout.header.is_none() => of_list(text)?,
        None | Some(RosterError::Row { .. }) => table.lines,
        Some(problem) => return Err(problem),
    };
    let written: Vec<&str> = text.split("\r\n").flat_map(|part| part.split(delimited::LINE_ENDS)).collect();
    let mut pasted = PastedNames::default();
    for line in lines {
        let whole = written.get(line.row - 1).map_or_else(|| line.text(), |whole| whole.trim().to_owned());
        pasted.add(line, whole);
    }
    if pasted.names.len() > MAX_PEOPLE { Err(too_many()) } else { Ok(pasted) }
}

fn of_list(text: &str) -> Result<Vec<Line>> {
    let (grid, _) = delimited::grid(text, Some(None), &mut Budget::new())?;
    let mut account = Account::default();
    list::read(&grid.rows, Manner { commas: Commas::PartPeople, is_trusted: true }, &mut account)?;
    account.close(&grid)
}

impl PastedNames {
    fn add(&mut self, line: Line, whole: String) {
        let says_nothing =
            line.source.iter().all(|(_, used)| matches!(used, Use::Heading | Use::Numbering | Use::Blank));
        let written = whole.clone();
        let (people, left_out) = match line.doubt {
            // "Tan Family" heads a section, but may have been meant for a seat.
            None if says_nothing && label::of(&whole).is_none() => return,
            Some(Doubt::Declined | Doubt::Repeated | Doubt::Misaligned) => (Vec::new(), vec![whole]),
            _ if line.people.is_empty() => (Vec::new(), vec![whole]),
            Some(Doubt::Several) if !line.split.is_empty() => {
                let is_taken = |part: &String| line.split.iter().any(|guest| guest.name == *part);
                let rest = line.rest.iter().take(100).filter(|part| !is_taken(part)).cloned().collect();
                (line.split, rest)
            }
            Some(_) if line.rest.is_empty() => (line.people, vec![whole]),
            _ => (line.people, line.rest),
        };
        self.names.extend(people.into_iter().map(|guest| as_written(guest, &written)));
        self.left_out.extend(left_out);
    }
}

/// One table has no groups, so 张伟（财务） keeps the brackets that tell him from his namesake.
fn as_written(Guest { name, group, .. }: Guest, line: &str) -> String {
    let line = &line[..line.floor_char_boundary(MAX_SEARCHED_BYTES)];
    let mut bracketed = group.iter().flat_map(|group| {
        [("（", "）"), ("(", ")"), (" (", ")"), (" （", "）")]
            .map(|(open, close)| format!("{name}{open}{group}{close}"))
    });
    bracketed.find(|whole| line.contains(whole) && text::line(whole, text::MAX_NAME).is_ok()).unwrap_or(name)
}
