//! One person's cells under the headings.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    blocks::{Block, Plan, texts},
    companions, details,
    headings::Headings,
    leaders,
};
use crate::{
    Doubt, Guest, Line, Use,
    entry::{self, Commas, Entry, Setting},
    grid::{Cell, Row},
    words::{
        clutter,
        heading::{self, Role},
        is_han, label,
        name::{self, Likeness},
        numbering,
    },
};

/// How much of a row's remarks is searched for a refusal or a headcount.
const MAX_REMARK_BYTES: usize = 500;

/// The rows under one set of headings, and what they show as a whole.
pub(super) struct Table<'a> {
    headings: &'a Headings,
    pub plan: &'a Plan,
    commas: Commas,
    /// For each column whose values stand only on the first of their rows, the last one.
    carried: BTreeMap<usize, Option<&'a str>>,
    ticked: Vec<usize>,
    /// The ids of the cells whose leaders join the members.
    leaders: HashSet<u32>,
}

impl<'a> Table<'a> {
    pub fn new(headings: &'a Headings, plan: &'a Plan, body: &'a [Row]) -> Self {
        let first = &plan.blocks[0];
        let is_plural = headings.columns.get(&first.name).is_some_and(|(text, _)| heading::is_plural(text));
        let has_own_row = |column| {
            let mut seen = BTreeSet::new();
            body.iter()
                .filter(|row| row.cell(first.name).is_some())
                .filter_map(|row| row.text(column))
                .all(|text| seen.insert(text))
        };
        let is_reversed = |name: &str| {
            name.split_once(',').is_some_and(|(family, given)| !family.contains(' ') && !given.contains(','))
        };
        let commas = match () {
            () if is_plural && first.table.or(first.group).is_some_and(has_own_row) && plan.blocks.len() == 1 => {
                Commas::PartPeople
            }
            () if texts(body, first.name).any(is_reversed) => Commas::FollowFamilyNames,
            () => Commas::Unknown,
        };
        let shared: BTreeSet<usize> =
            plan.blocks.iter().take(8).flat_map(|block| [block.group, block.table]).flatten().collect();
        let carried =
            shared.into_iter().filter(|&column| details::heads_runs(body, column)).map(|column| (column, None));
        Self {
            headings,
            plan,
            commas,
            carried: carried.collect(),
            ticked: details::ticked_columns(headings, body),
            leaders: leaders::unlisted(headings, plan, body),
        }
    }

    /// Why all of a row is set aside, if it is. Notes the values that hold for the rows below.
    pub fn of_whole_row(&mut self, row: &'a Row) -> Option<Use> {
        let first = row.cells.iter().find(|cell| !cell.is_continued).unwrap_or(&row.cells[0]);
        let is_own_remark =
            matches!(self.headings.role(first.column), Some(Role::Remark | Role::Attendance | Role::Other))
                && self.plan.blocks.iter().any(|block| {
                    row.text(block.name)
                        .is_some_and(|name| name::likeness(name) >= Likeness::Possible && clutter::of(name).is_none())
                });
        let is_count = first.text.starts_with(char::is_numeric) && row.cells.len() > 1;
        let aside = match clutter::of(&first.text) {
            Some(Use::Blank) => {
                row.cells.iter().all(|cell| clutter::of(&cell.text) == Some(Use::Blank)).then_some(Use::Blank)
            }
            other => other.filter(|_| !is_own_remark && !is_count),
        };
        if aside.is_none() {
            self.carried.iter_mut().for_each(|(column, last)| *last = row.text(*column).or(*last));
        }
        aside
    }

    /// In its own column, a group or table by itself is a row that lacks its name.
    pub fn may_head_section(&self, row: &Row, cell: &Cell) -> bool {
        let block = &self.plan.blocks[self.plan.block_of(cell.column)];
        let is_own_column = [block.group, block.table].contains(&Some(cell.column));
        !is_own_column && (row.cells.len() == 1 || cell.column <= block.name)
    }

    pub fn person(&self, row: &Row, cells: &[Cell], block: &Block) -> Line {
        let written = details::full_name(row.text(block.name), block.family_name.and_then(|column| row.text(column)));
        let written = written
            .as_deref()
            .map(|text| numbering::split(text).filter(|(_, rest)| !rest.is_empty()).map_or(text, |(_, rest)| rest));
        let aside = match row.cell(block.name) {
            Some(cell) if cell.is_continued => Some(Use::SamePerson),
            _ => written.and_then(clutter::of),
        };
        let mut line = match (written, aside) {
            (Some(text), None) => self.named(row, cells, block, text),
            (None, _) | (_, Some(Use::Blank)) => self.nameless(row, cells, block),
            (_, Some(why)) => Line::of(row, cells, why),
        };
        if line.people.is_empty() {
            line.offer = Some(Guest::named(""));
        }
        self.add_leaders(&mut line, cells);
        self.add_details(&mut line, row, block);
        let named = companions::Named::of(self.headings, cells);
        let mut remarks = 0;
        for cell in cells.iter().filter(|cell| self.use_of(cell, block) == Use::OtherColumn && !cell.is_continued) {
            let role = self.headings.role(cell.column).or(self.headings.columns.is_empty().then_some(Role::Unknown));
            let is_remark = matches!(role, None | Some(Role::Remark));
            remarks += if is_remark { cell.text.len() + 10 } else { 0 };
            let counts_table = role == Some(Role::PartySize) && self.plan.is_row_per_table();
            if !counts_table && (!is_remark || remarks < MAX_REMARK_BYTES) {
                let heading = self.headings.columns.get(&cell.column).map_or("", |(text, _)| text);
                details::heed(&mut line, cell, role, named.counted_under(heading));
            }
        }
        let lacks_tick = |column: &usize| {
            row.cell(*column).is_none() && self.plan.block_of(*column) == self.plan.block_of(block.name)
        };
        if !line.people.is_empty() && self.ticked.iter().any(lacks_tick) {
            line.raise(Doubt::Declined);
        }
        line
    }

    fn use_of(&self, cell: &Cell, block: &Block) -> Use {
        let kept = [Some(block.name), block.family_name, block.group, block.table, block.number];
        let role = self.headings.role(cell.column);
        let may_count = role == Some(Role::RunningNumber) || role.is_none() && cell.column < block.name;
        match () {
            () if kept.contains(&Some(cell.column)) || self.leaders.contains(&cell.id) => Use::Person,
            () if may_count && numbering::is_bare(&cell.text) => Use::Numbering,
            () => Use::OtherColumn,
        }
    }

    fn read_name(&self, text: &str, least: Likeness) -> Entry {
        entry::read(text, Setting { least, commas: self.commas, is_cell: true })
    }

    fn named(&self, row: &Row, cells: &[Cell], block: &Block, text: &str) -> Line {
        // A line by itself may be a title or a closing line, so it needs to look more like a name.
        let is_lone = row.cells.len() == 1;
        let least = if is_lone && text.contains(is_han) { Likeness::Possible } else { Likeness::Unlikely };
        let entry = self.read_name(text, least);
        if is_lone
            && !entry.has_plain_name()
            && entry.doubt.is_some()
            && is_closing(text)
            && entry.people.iter().all(|guest| guest.name.contains(is_han))
        {
            return Line::of(row, cells, Use::Notice);
        }
        let mut line = Line::new(row).with(entry);
        for cell in cells {
            let is_unexplained = line.people.is_empty() && cell.column == block.name;
            line.claim(cell, if is_unexplained { Use::Unexplained } else { self.use_of(cell, block) });
        }
        // A field too many means that a separator in a name has shifted the rest.
        if let Some((fields, wanted)) = row.fields.zip(self.headings.fields) {
            let last = cells[cells.len() - 1].column;
            if fields < wanted.min(2) || last >= wanted && last != block.name {
                line.raise(Doubt::Misaligned);
            }
        }
        line
    }

    /// A spare numbered row or an empty chair is nobody, but details without a name are a gap.
    fn nameless(&self, row: &Row, cells: &[Cell], block: &Block) -> Line {
        let is_shared = |column| self.carried.contains_key(&column) || self.plan.is_row_per_table();
        let says_nothing = |cell: &Cell| {
            cell.is_continued
                || Some(cell.column) == block.table
                || Some(cell.column) == block.group && is_shared(cell.column)
                || self.use_of(cell, block) == Use::Numbering
                || matches!(clutter::of(&cell.text), Some(Use::Blank))
                || &*cell.text == "0"
        };
        let telling: Vec<&Cell> = cells.iter().filter(|cell| !says_nothing(cell)).collect();
        let aside = match &telling[..] {
            [] => Some(Use::Blank),
            [first, ..] if clutter::of(&first.text).is_some() => clutter::of(&first.text),
            [only]
                if row.cells.len() == 1
                    && only.column < block.name
                    && is_closing(&only.text)
                    && !only.text.starts_with(char::is_numeric) =>
            {
                Some(Use::Notice)
            }
            _ => None,
        };
        if let Some(why) = aside {
            return Line::of(row, cells, why);
        }
        let under = |wanted: fn(Role) -> bool| {
            cells
                .iter()
                .find(|cell| cell.column != block.name && self.headings.role(cell.column).is_some_and(wanted))
                .map(|cell| &*cell.text)
        };
        let elsewhere =
            details::full_name(under(|role| role == Role::GivenName), under(|role| role == Role::FamilyName));
        let elsewhere =
            elsewhere.as_deref().or(under(Role::is_name)).map(|name| self.read_name(name, Likeness::Unlikely));
        let mut line = Line::of(row, cells, Use::Unexplained).with(elsewhere.unwrap_or_default());
        line.doubt = Some(Doubt::NoName);
        line
    }

    fn add_leaders(&self, line: &mut Line, cells: &[Cell]) {
        for cell in cells.iter().rev().filter(|cell| !cell.is_continued && self.leaders.contains(&cell.id)) {
            let leader = self.read_name(&cell.text, Likeness::Possible);
            if !line.split.is_empty() {
                line.split.splice(..0, leader.people.clone());
            }
            line.people.splice(..0, leader.people);
            line.doubt = line.doubt.or(leader.doubt);
        }
    }

    fn add_details(&self, line: &mut Line, row: &Row, block: &Block) {
        let mut is_unsure = false;
        let mut detail = |column: Option<usize>| {
            let column = column?;
            let carried = self.carried.get(&column).copied().flatten();
            // To the left of the names it heads them, as in an outline. To their right, the gaps may be meant.
            is_unsure |= row.cell(column).is_none() && carried.is_some() && column > block.name;
            details::value(row.text(column).or(carried)?).inspect_err(|()| is_unsure = true).ok().flatten()
        };
        let (group, number) = (detail(block.group), detail(block.number));
        let table = detail(block.table).map(|table| label::table_name(&table));
        let number = number.filter(|_| line.people.len() <= 1);
        if is_unsure && !line.people.is_empty() {
            line.raise(Doubt::Details);
        }
        if let Some(first) = line.people.first_mut().or(line.offer.as_mut()) {
            first.number = number.clone().or(first.number.take());
        }
        if let Some(first) = line.split.first_mut() {
            first.number = number.or(first.number.take());
        }
        for guest in line.guests() {
            guest.group = group.clone().or(guest.group.take());
            guest.table = table.clone().or(guest.table.take());
        }
    }
}

fn is_closing(text: &str) -> bool {
    clutter::is_notice(text) && (!name::begins_with_one(text) || clutter::is_title(text))
}
