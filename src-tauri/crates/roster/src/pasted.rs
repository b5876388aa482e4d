//! Names for one table, pasted from anywhere. Unlike a roster, such a list is short enough to check by eye,
//! so it is read as far as it goes and the rest is handed back.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Layout, MAX_PEOPLE, Result, RosterChoices,
    plain::{LIST_MARKS, after_number},
    text, too_many,
};

/// Every part of the text is in one of the two lists, but for numbering and a table's headings and other columns.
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
    let lines: Vec<&str> =
        text.split(['\n', '\r', '\u{2028}']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let table = crate::read(text.as_bytes(), &RosterChoices::default()).unwrap_or_default();
    let pasted = match table.layout.header {
        Some(header) => {
            if let Some(problem) = table.problem {
                return Err(problem);
            }
            let names = table.people.into_iter().map(|guest| guest.name).collect();
            of_table(names, &lines, &table.rows[header][table.layout.name])
        }
        None => of_list(&lines),
    };
    if pasted.names.len() > MAX_PEOPLE { Err(too_many()) } else { Ok(pasted) }
}

fn of_table(names: Vec<String>, lines: &[&str], heading: &str) -> PastedNames {
    let squeezed = |text: &str| text::tidy(text).split_whitespace().collect::<String>();
    // People are in the order of their lines.
    let mut awaited = names.iter().map(|name| squeezed(name)).peekable();
    let mut is_read = |line: &str| awaited.next_if(|name| squeezed(line).contains(name)).is_some();
    let unread = lines.iter().filter(|line| !line.contains(heading) && !is_read(line));
    let left_out = unread.map(|&line| line.to_owned()).collect();
    PastedNames { names, left_out }
}

fn of_list(lines: &[&str]) -> PastedNames {
    // What stands above a numbered list is the invitation.
    let first_numbered = lines.iter().position(|line| after_number(line).is_some()).unwrap_or(0);
    let (invitation, list) = lines.split_at(first_numbered);
    let mut pasted = PastedNames { names: Vec::new(), left_out: invitation.iter().map(|&line| line.into()).collect() };
    for line in list {
        let parts = if after_number(line).is_some() { numbered_parts(line) } else { plain_parts(line) };
        for part in parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty()) {
            match one_name(part) {
                Some(name) => pasted.names.push(name),
                None => pasted.left_out.push(part.to_owned()),
            }
        }
    }
    pasted
}

/// A chat may run its numbered lines together. After a number, a comma is the one in "Tan, Dos".
fn numbered_parts(line: &str) -> Vec<String> {
    let mut entries = vec![String::new()];
    for word in after_number(line).unwrap_or(line).split_whitespace() {
        let next_entry = after_number(word).filter(|_| !word.chars().all(char::is_numeric));
        match (next_entry, entries.last_mut()) {
            (None, Some(entry)) => *entry = format!("{entry} {word}"),
            (start, _) => entries.push(start.unwrap_or(word).to_owned()),
        }
    }
    let parts = entries.iter().flat_map(|entry| entry.trim().trim_end_matches(',').split(['、', '，', ';', '；']));
    parts.map(str::to_owned).collect()
}

/// "今晚：阿公、阿嬷" has a label, which stays a part of its own.
fn plain_parts(line: &str) -> Vec<String> {
    let parts = line.trim_start_matches(['-', '*', '•']).split_inclusive([':', '：']);
    parts.flat_map(|part| part.split(LIST_MARKS)).flat_map(spaced_names).map(str::to_owned).collect()
}

/// A Chinese name holds no space, unless one pads it to the width of three characters.
fn spaced_names(part: &str) -> Vec<&str> {
    let is_chinese_name = |word: &str| word.chars().count() > 1 && word.chars().all(|c| c > '\u{2e7f}');
    if part.split_whitespace().all(is_chinese_name) { part.split_whitespace().collect() } else { vec![part] }
}

fn one_name(part: &str) -> Option<String> {
    let row = vec![part.trim_matches('"').trim_end_matches('。').to_owned()];
    Some(Layout::default().people(&vec![row]).ok()?.pop()?.name)
}
