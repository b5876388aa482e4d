//! Text: a table with separators, or a list as people type one into a chat.

use super::{Grid, MAX_COLUMNS, MAX_ROWS, Reading, RosterChoices, encoding, layout, too_many};
use crate::{Result, RosterError};

const SEPARATORS: [char; 6] = ['\t', ',', ';', '|', '，', '；'];
/// Between names on one line.
pub(super) const LIST_MARKS: [char; 6] = ['、', '，', ',', ';', '；', '\t'];

pub(super) fn grid(bytes: &[u8], choices: &RosterChoices, reading: &mut Reading) -> Result<Grid> {
    let (text, encoding, doubt) = encoding::decode(bytes, choices.encoding.as_deref())?;
    (reading.encoding, reading.problem) = (Some(encoding.name().to_owned()), doubt);
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n").replace('\u{1a}', "");
    if text.lines().count() > MAX_ROWS {
        return Err(too_many());
    }
    if text.trim_start().starts_with(['<', '{', '%']) {
        return Err(RosterError::NotARoster);
    }
    let separator = choices.separator.as_ref().map_or_else(|| detect_separator(&text), |chosen| chosen.chars().next());
    reading.separator = Some(separator.map(String::from).unwrap_or_default());
    match separator {
        Some(separator) => table(&text, separator, MAX_ROWS),
        None => Ok(list(&text, reading, choices.separator.is_some())),
    }
}

/// One that splits a row of headings, or else one that splits most lines alike.
fn detect_separator(text: &str) -> Option<char> {
    let samples =
        SEPARATORS.into_iter().chain([' ']).filter_map(|separator| Some((separator, table(text, separator, 60).ok()?)));
    let scored = samples.filter_map(|(separator, rows)| {
        let rows: Vec<&Vec<String>> = rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())).collect();
        let widest = rows.iter().map(|row| row.len()).max().filter(|&width| width > 1)?;
        let headings = rows.iter().filter(|row| row.len() > 1).map(|row| layout::headings_in(row)).max()?;
        let is_regular = separator != ' '
            && rows.len() > 1
            && rows.iter().filter(|row| row.len() == widest).count() * 10 >= rows.len() * 7;
        (headings > usize::from(separator == ' ') || is_regular).then_some((headings, is_regular, separator))
    });
    scored.rev().max_by_key(|&(headings, is_regular, _)| (headings, is_regular)).map(|(.., separator)| separator)
}

/// Empty lines stay as empty rows, so that row numbers are the file's own.
fn table(text: &str, separator: char, most_rows: usize) -> Result<Grid> {
    const UNIT: char = '\u{1f}';
    let lines: Vec<String> = text
        .lines()
        .take(most_rows)
        .map(|line| match line {
            "" => " ".to_owned(),
            _ if separator == ' ' => line.split_whitespace().collect::<Vec<_>>().join(" "),
            _ if separator.is_ascii() => line.replace(&format!("{separator} \""), &format!("{separator}\"")),
            _ => line.replace(separator, &UNIT.to_string()),
        })
        .collect();
    let text = lines.join("\n");
    let delimiter = if separator.is_ascii() { separator } else { UNIT };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .from_reader(text.as_bytes());
    let cells =
        |record: csv::StringRecord| record.iter().take(MAX_COLUMNS).map(|cell| cell.trim().to_owned()).collect();
    reader.records().map(|record| record.map(cells).map_err(|_| RosterError::NotARoster)).collect()
}

/// One column of names.
fn list(text: &str, reading: &mut Reading, is_chosen: bool) -> Grid {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let filled = lines.iter().filter(|line| !line.is_empty()).count();
    let first_numbered = lines.iter().position(|line| after_number(line).is_some());
    let mut names: Vec<&str> = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        let name = match (after_number(line), first_numbered) {
            (Some(name), _) => name,
            // What stands above a numbered list is the invitation.
            (None, Some(first)) if index < first => "",
            (None, Some(_)) if !line.is_empty() && !is_chosen && !layout::is_note(line) => {
                reading
                    .problem
                    .get_or_insert(RosterError::Row { row: index + 1, text: line.chars().take(40).collect() });
                line
            }
            (None, _) => line.trim_start_matches(['-', '*', '•', ' ']),
        };
        // On a line among others, a comma may be the one in "Tan, Dos".
        let marks = if filled == 1 { &LIST_MARKS[..] } else { &LIST_MARKS[..2] };
        names.extend(name.split(marks).take(MAX_ROWS));
    }
    names.into_iter().map(|name| vec![name.trim().trim_matches('"').to_owned()]).collect()
}

/// What follows `1.`, `2、`, `(3)` or `4 `.
pub(super) fn after_number(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['(', '（']);
    let rest = line.trim_start_matches(char::is_numeric);
    let is_mark = |c: char| ".．、,，)）:：".contains(c) || c.is_whitespace();
    (rest.len() < line.len() && (rest.starts_with(is_mark) || rest.is_empty()))
        .then(|| rest.trim_start_matches(is_mark))
}
