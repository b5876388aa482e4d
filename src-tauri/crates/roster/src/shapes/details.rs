//! What the other cells of a row say about its person.

use std::collections::HashSet;

use super::{blocks::texts, companions, headings::Headings};
use crate::{
    Doubt, Guest, Line,
    entry::company,
    grid::{Cell, Row},
    text,
    words::{
        Words, clutter, fold, headcount,
        heading::Role,
        is_han,
        name::{self, Likeness},
    },
};

static NO: Words = Words::new(
    "no n false 0 × x ✗ ✘ 否 不 没 未 未回复 待定 不确定 可能 maybe tentative unsure pending invited no_response \
     no_reply not",
);

/// A group, table or staff number as it is kept. `Err` for one that cannot be, such as `#N/A`.
pub(super) fn value(text: &str) -> Result<Option<String>, ()> {
    if text.starts_with('#') && text.ends_with(['!', '?', 'A']) || text.contains('\u{fffd}') || text.len() > 2000 {
        return Err(());
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_padded = words.len() == 2 && words.iter().all(|word| word.chars().count() == 1 && text::width(word) == 2);
    text::line(&words.join(if is_padded { "" } else { " " }), text::MAX_NAME).map_err(|_| ())
}

/// 陈 and 一舟 are 陈一舟; Ana and Uno are Ana Uno.
pub(super) fn full_name(given: Option<&str>, family: Option<&str>) -> Option<String> {
    match (given, family) {
        (Some(given), Some(family)) if given.contains(is_han) && family.contains(is_han) => {
            Some(if given.starts_with(family) && given.chars().count() > 2 {
                given.to_owned()
            } else {
                format!("{family}{given}")
            })
        }
        (Some(given), Some(family)) if given.strip_suffix(family).is_some_and(|rest| rest.ends_with(' ')) => {
            Some(given.to_owned())
        }
        (Some(given), Some(family)) => Some(format!("{given} {family}")),
        _ => given.or(family).map(str::to_owned),
    }
}

/// Whether each value stands once, on the first row of several: a merged cell that has lost its merging.
pub(super) fn heads_runs(body: &[Row], column: usize) -> bool {
    let (mut seen, mut blanks, mut awaits_blank) = (HashSet::new(), 0, false);
    for row in body.iter().filter(|row| clutter::of(&row.cells[0].text).is_none()) {
        match row.text(column) {
            Some(text) if awaits_blank || !seen.insert(text) => return false,
            Some(_) => awaits_blank = true,
            None if seen.is_empty() => return false,
            None => (blanks, awaits_blank) = (blanks + 1, false),
        }
    }
    seen.len() > 1 && blanks >= seen.len()
}

/// The columns in which a tick says who comes, so that a gap says who does not.
pub(super) fn ticked_columns(headings: &Headings, body: &[Row]) -> Vec<usize> {
    let asked = headings.columns.iter().filter(|(_, (_, role))| *role == Role::Attendance).map(|(column, _)| *column);
    let is_yes = |text: &str| ["√", "✓", "✔", "✅", "是", "y", "yes", "参加", "1"].contains(&fold(text).as_str());
    asked.filter(|&column| texts(body, column).take(200).any(is_yes)).collect()
}

/// Doubts a line for a cell that is not kept, but says that its person stays away or brings others.
/// Of those that it counts, `named_elsewhere` have their names in other cells.
pub(super) fn heed(line: &mut Line, cell: &Cell, role: Option<Role>, named_elsewhere: usize) {
    if line.people.is_empty() || cell.text.len() > 400 || role == Some(Role::Other) {
        return;
    }
    let is_free_text = matches!(role, None | Some(Role::Remark | Role::Attendance));
    if !is_free_text && !matches!(role, Some(Role::PartySize | Role::Company)) {
        if cell.text.len() < 24 && !cell.text.starts_with(char::is_numeric) && clutter::opens_with_absence(&cell.text) {
            line.doubt = Some(Doubt::Declined);
        }
        return;
    }
    let folded = fold(&cell.text);
    let answer = folded.trim_start_matches(['a', 'b', 'c']).strip_prefix('.').unwrap_or(&folded).trim();
    let is_no = NO.begin(answer).is_some() || ["无", "-", "/", "none", "n/a", "(空)", "(跳过)"].contains(&answer);
    let count = headcount::count(answer).map(|(count, _)| count);
    let is_name = |least| name::likeness(&cell.text) >= least;
    let others = match role {
        Some(Role::PartySize) => count.unwrap_or(0).saturating_sub(line.people.len()),
        Some(Role::Company) if is_no => 0,
        Some(Role::Company) => count.unwrap_or(1),
        _ if clutter::is_absence(&cell.text) || role == Some(Role::Attendance) && NO.begin(answer).is_some() => {
            line.doubt = Some(Doubt::Declined);
            0
        }
        _ if is_no => 0,
        None if is_name(Likeness::Plain) => 1,
        _ => headcount::split(&cell.text).map_or(0, |(_, others)| others),
    };
    if others > 0 && line.doubt != Some(Doubt::Declined) && line.split.len() < 40 {
        let may_name = role == Some(Role::Company) || role.is_none() && others == 1;
        let named = if may_name { companions::named_in(&cell.text) } else { Vec::new() };
        let host = &line.people[0];
        let along = if named.is_empty() {
            company(host, others.saturating_sub(named_elsewhere))
        } else {
            named.into_iter().map(|guest| Guest { name: guest.name, number: None, ..host.clone() }).collect()
        };
        if line.doubt != Some(Doubt::Headcount) {
            line.split.clone_from(&line.people);
        }
        line.split.extend(along);
        line.doubt = Some(Doubt::Headcount);
    }
}
