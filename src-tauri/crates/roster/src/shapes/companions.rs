//! Columns about who comes along. Forms often ask twice: whether or how many, and then who.

use super::headings::Headings;
use crate::{
    Guest,
    entry::{self, Commas, Setting},
    grid::Cell,
    words::{
        Words, fold, headcount,
        heading::Role,
        name::{Likeness, likeness},
    },
};

/// A family's names fit in this, and a wide sheet stays quick to read.
const MAX_NAMES_BYTES: usize = 100;
const MAX_COLUMNS: usize = 6;

static SPOUSES: Words = Words::new("配偶 spouse partner");
static CHILDREN: Words = Words::new("子女 小孩 儿童 children kids");
static ANSWERS: Words = Words::new("是 有 带 携 会 要 否 不 没 无 no none not");

/// The people that a cell names, if it does more than answer or count.
pub(super) fn named_in(text: &str) -> Vec<Guest> {
    if text.len() > MAX_NAMES_BYTES || text.chars().count() < 2 {
        return Vec::new();
    }
    let folded = fold(text);
    let is_answer = ANSWERS.begin(&folded).is_some() || headcount::count(&folded).is_some();
    if is_answer && (likeness(text) != Likeness::Plain || headcount::split(text).is_some()) {
        return Vec::new();
    }
    entry::read(text, Setting { least: Likeness::Possible, commas: Commas::PartPeople, is_cell: true }).people
}

/// How many companions a row names, by what their columns ask for.
#[derive(Default)]
pub(super) struct Named {
    spouses: usize,
    children: usize,
    others: usize,
}

impl Named {
    pub fn of(headings: &Headings, cells: &[Cell]) -> Self {
        let mut named = Self::default();
        let asked = cells.iter().filter(|cell| headings.role(cell.column) == Some(Role::Company));
        for cell in asked.take(MAX_COLUMNS) {
            let heading = fold(&headings.columns[&cell.column].0);
            *match () {
                () if SPOUSES.occur_in(&heading) => &mut named.spouses,
                () if CHILDREN.occur_in(&heading) => &mut named.children,
                () => &mut named.others,
            } += named_in(&cell.text).len();
        }
        named
    }

    /// Those whom the count under a heading includes. A named spouse is none of the children.
    pub fn counted_under(&self, heading: &str) -> usize {
        if self.spouses + self.children == 0 {
            return self.others;
        }
        let heading = fold(heading);
        match () {
            () if SPOUSES.occur_in(&heading) => self.spouses + self.others,
            () if CHILDREN.occur_in(&heading) => self.children + self.others,
            () => self.spouses + self.children + self.others,
        }
    }
}
