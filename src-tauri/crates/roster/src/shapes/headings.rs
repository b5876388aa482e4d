//! Finding the row of headings, which may be two rows.

use std::collections::BTreeMap;

use crate::{
    Use,
    grid::Row,
    words::{
        clutter,
        heading::{Fit, Role},
        label,
        name::{Likeness, likeness},
        numbering,
    },
};

pub(super) const WITHIN_ROWS: usize = 30;
const MAX_HEADINGS: usize = 200;

#[derive(Clone, Default)]
pub(super) struct Headings {
    /// Positions among the filled rows: of the first row of headings, and of the row after the last.
    pub top: usize,
    pub body: usize,
    /// The sheet's own number for the last row of headings, from 0.
    pub index: usize,
    pub columns: BTreeMap<usize, (String, Role)>,
    /// In text, how many fields a line should have.
    pub fields: Option<usize>,
}

impl Headings {
    pub fn of_row(rows: &[Row], at: usize) -> Self {
        let row = &rows[at];
        let cells = row.cells.iter().take(MAX_HEADINGS);
        let columns = cells.map(|cell| (cell.column, (cell.text.to_string(), Role::of(&cell.text)))).collect();
        Self { top: at, body: at + 1, index: row.index, columns, fields: row.fields }
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.columns.get(&column).map(|(_, role)| *role)
    }

    fn roles(&self) -> impl Iterator<Item = Role> {
        self.columns.values().map(|(_, role)| *role)
    }

    /// How sure it is that these head a roster. 0 for not at all.
    fn score(&self) -> usize {
        let has = |is: fn(Role) -> bool| usize::from(self.roles().any(is));
        let has_name = has(|role| matches!(role, Role::Name(Fit::Ending | Fit::Exact)))
            .max(has(|role| role == Role::GivenName) * has(|role| role == Role::FamilyName));
        let others = has(|role| matches!(role, Role::Group(Fit::Exact | Fit::Ending)))
            + has(|role| matches!(role, Role::Table(_)))
            + has(|role| matches!(role, Role::StaffNumber(_) | Role::RunningNumber | Role::Other));
        let holds_somebody = self.columns.values().any(|(text, role)| *role == Role::Unknown && is_data(text));
        let is_example = self.columns.values().next().is_some_and(|(first, _)| clutter::is_example(first));
        match has_name {
            _ if is_example || holds_somebody && others == 0 => 0,
            0 if holds_somebody || others == 0 || has(Role::is_name) == 0 => 0,
            _ => 2 * has_name + 2 * others - usize::from(holds_somebody),
        }
    }

    /// Takes in a row of further headings, such as 手机 and 邮箱 under 联系方式, or the same in English.
    fn join(&mut self, other: Self) -> bool {
        let is_above = other.top < self.top;
        let fits = |(column, (text, role)): (&usize, &(String, Role))| match self.role(*column) {
            Some(own) if own.is_name() && !is_above => role.is_name() && role.tells_of_people(),
            _ => !text.contains(char::is_numeric) && !is_data(text) && clutter::of(text) != Some(Use::Total),
        };
        let known = other.roles().filter(|role| *role != Role::Unknown).count();
        let is_known_enough =
            known > 1 || known == 1 && (is_above || other.columns.len() == 1) || other.roles().any(Role::is_name);
        let is_headings = is_known_enough && other.columns.iter().all(fits);
        if is_headings {
            for (column, heading) in other.columns {
                if self.role(column).is_none_or(|own| !is_above && matches!(own, Role::Unknown | Role::Other)) {
                    self.columns.insert(column, heading);
                }
            }
            (self.top, self.body) = (self.top.min(other.top), self.body.max(other.body));
            (self.index, self.fields) = (self.index.max(other.index), self.fields.max(other.fields));
        }
        is_headings
    }
}

fn is_data(text: &str) -> bool {
    text.chars().count() <= 4 && likeness(text) == Likeness::Plain || numbering::is_bare(text) && !text.ends_with('位')
}

pub(super) fn find(rows: &[Row]) -> Option<Headings> {
    let candidates = (0..rows.len().min(WITHIN_ROWS)).map(|at| Headings::of_row(rows, at));
    let scored = candidates.map(|headings| (headings.score(), headings)).filter(|(score, _)| *score > 0);
    let (_, mut best) = scored.rev().max_by_key(|(score, _)| *score)?;
    // In a chat, 姓名 above a numbered list is part of the invitation.
    let is_one_column = rows.iter().all(|row| row.cells.len() == 1 && row.cells[0].column == rows[0].cells[0].column);
    let is_listed = |row: &Row| {
        numbering::split(&row.cells[0].text).is_some()
            || label::split(&row.cells[0].text).is_some_and(|(label, _)| label::of(label).is_some())
    };
    if is_one_column && (rows[best.body..].iter().any(is_listed) || !is_only_a_heading(&rows[best.top].cells[0].text)) {
        return None;
    }
    let is_next = |upper: usize| rows.get(upper + 1).is_some_and(|lower| lower.index == rows[upper].index + 1);
    // A department by itself, right below the headings, opens a section.
    if is_next(best.top) && label::of(&rows[best.top + 1].cells[0].text).is_none() {
        best.join(Headings::of_row(rows, best.top + 1));
    }
    if best.top > 0 && is_next(best.top - 1) && rows[best.top - 1].cells.len() > 1 {
        best.join(Headings::of_row(rows, best.top - 1));
    }
    Some(best)
}

/// A line such as `姓名：陈一` or `Name, Ana, Ben` holds people too.
fn is_only_a_heading(text: &str) -> bool {
    !text.contains([',', '，']) && label::split(text).is_none_or(|(_, rest)| rest.is_empty())
}

/// Headings that begin a further table below the first, or repeat its own for a new page.
pub(super) fn again(first: &Headings, rows: &[Row], at: usize) -> Option<Headings> {
    let row = &rows[at];
    let is_repeated =
        row.cells.iter().all(|cell| first.columns.get(&cell.column).is_some_and(|(text, _)| **text == *cell.text));
    let has_name_heading = row
        .cells
        .iter()
        .take(4)
        .any(|cell| ["姓名", "名字"].contains(&&*cell.text) || cell.text.eq_ignore_ascii_case("name"));
    if is_repeated
        && row.cells.iter().any(|cell| first.role(cell.column).is_some_and(Role::is_name) && !cell.is_continued)
    {
        let columns = first.columns.clone();
        Some(Headings { top: at, body: at + 1, index: row.index, columns, fields: first.fields })
    } else {
        has_name_heading.then(|| Headings::of_row(rows, at)).filter(|headings| headings.score() > 2)
    }
}
