//! The account of a roster: what each filled cell was taken for.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    Guest,
    entry::Entry,
    grid::{Cell, Row},
};

/// What a cell was taken for. All but the first three are reasons to set it aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RosterUse")]
#[non_exhaustive]
pub enum Use {
    /// A name, or somebody's group, table or staff number.
    Person,
    /// Of a column or a section.
    Heading,
    /// Its line is in doubt.
    Unexplained,
    /// A title, an invitation, a time or a closing line.
    Notice,
    /// Such as `注：…` or `审核人：…`.
    Note,
    Total,
    Example,
    Numbering,
    /// A rule, or a place that nobody has taken.
    Blank,
    /// Such as a telephone number.
    OtherColumn,
    /// A further row of a name that is merged over several.
    SamePerson,
    /// By the user's choice.
    LeftOut,
}

/// Why a line needs the user's word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RosterDoubt")]
#[non_exhaustive]
pub enum Doubt {
    #[error("it may not be a name")]
    Unexplained,
    #[error("it may be several people")]
    Several,
    #[error("it counts more people than it names")]
    Headcount,
    #[error("more than a name is written")]
    Remark,
    #[error("this person may not be coming")]
    Declined,
    #[error("the row is hidden")]
    Hidden,
    #[error("it has details but no name")]
    NoName,
    #[error("it has no number, unlike the list")]
    Unnumbered,
    #[error("its cells do not line up with the headings")]
    Misaligned,
    #[error("its table or group cannot be read, or is only given further up")]
    Details,
    #[error("the same person is further up")]
    Repeated,
}

/// A row of the source, or one block's part of it where blocks stand side by side.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RosterLine")]
#[non_exhaustive]
pub struct Line {
    /// Only where several sheets are read together.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sheet: Option<String>,
    /// From 1.
    pub row: usize,
    /// Its cells. Those set aside for the same reason are joined.
    pub source: Vec<(String, Use)>,
    /// Under a doubt, the likeliest reading.
    pub people: Vec<Guest>,
    pub doubt: Option<Doubt>,
    /// Who it would be if split. Empty if there is nothing to split.
    pub split: Vec<Guest>,
    /// For a line without people, who it would be if taken in. The name may be empty.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub offer: Option<Guest>,
    /// The ids of its cells.
    #[serde(skip)]
    pub(crate) claimed: Vec<u32>,
    /// The words beside the names that were not understood.
    #[serde(skip)]
    pub(crate) rest: Vec<String>,
    #[serde(skip)]
    pub(crate) is_hidden: bool,
}

/// Text that is in no person and no heading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SetAside {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<String>,
    /// From 1.
    pub row: usize,
    pub text: String,
    pub why: Use,
}

impl Line {
    pub(crate) fn new(row: &Row) -> Self {
        Self {
            sheet: None,
            row: row.index + 1,
            source: Vec::new(),
            people: Vec::new(),
            doubt: None,
            split: Vec::new(),
            offer: None,
            claimed: Vec::new(),
            rest: Vec::new(),
            is_hidden: row.is_hidden,
        }
    }

    /// A line whose cells all have one use.
    pub(crate) fn of<'a>(row: &Row, cells: impl IntoIterator<Item = &'a Cell>, used: Use) -> Self {
        let mut line = Self::new(row);
        cells.into_iter().for_each(|cell| line.claim(cell, used));
        line.doubt = (used == Use::Unexplained).then_some(Doubt::Unexplained);
        line
    }

    pub(crate) fn claim(&mut self, cell: &Cell, used: Use) {
        const MAX_APART: usize = 8;
        self.claimed.push(cell.id);
        let stands_apart = matches!(used, Use::Person | Use::Heading) && self.source.len() < MAX_APART;
        match self.source.iter_mut().rev().find(|(_, own)| *own == used && !stands_apart) {
            Some((text, _)) => text.extend([" ", &cell.text]),
            None => self.source.push((cell.text.to_string(), used)),
        }
    }

    pub(crate) fn with(mut self, entry: Entry) -> Self {
        Entry { people: self.people, split: self.split, doubt: self.doubt, rest: self.rest } = entry;
        self
    }

    /// The first doubt stands.
    pub(crate) fn raise(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }

    /// Everyone that the line gives or could give.
    pub(crate) fn guests(&mut self) -> impl Iterator<Item = &mut Guest> {
        self.people.iter_mut().chain(&mut self.split).chain(&mut self.offer)
    }

    /// The source on one line.
    pub fn text(&self) -> String {
        self.source.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn set_aside(&self) -> impl Iterator<Item = SetAside> {
        let aside =
            self.source.iter().filter(|(_, used)| !matches!(used, Use::Person | Use::Heading | Use::Unexplained));
        aside.map(|(text, why)| SetAside { sheet: self.sheet.clone(), row: self.row, text: text.clone(), why: *why })
    }
}
