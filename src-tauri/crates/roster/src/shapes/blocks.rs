//! Which columns hold what. A heading for names that comes again makes blocks side by side, or a row per table.

use super::{
    headings::Headings,
    name_columns::{self, NameColumns},
};
use crate::{
    Layout, RosterError,
    grid::Row,
    words::heading::{Fit, Role},
};

/// How many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 200;

/// The columns of one person.
#[derive(Clone, Default)]
pub(super) struct Block {
    /// Its leftmost column. It reaches to the next block's.
    pub start: usize,
    pub name: usize,
    /// Where `name` holds only the given name.
    pub family_name: Option<usize>,
    pub group: Option<usize>,
    pub table: Option<usize>,
    pub number: Option<usize>,
}

#[derive(Clone, Copy)]
enum Detail {
    FamilyName,
    Group,
    Table,
    Number,
}

impl Detail {
    fn fit(self, role: Role) -> Option<Fit> {
        match (self, role) {
            (Self::FamilyName, Role::FamilyName) => Some(Fit::Exact),
            (Self::Group, Role::Group(fit))
            | (Self::Table, Role::Table(fit))
            | (Self::Number, Role::StaffNumber(fit)) => Some(fit),
            _ => None,
        }
    }

    fn place(self, block: &mut Block) -> &mut Option<usize> {
        match self {
            Self::FamilyName => &mut block.family_name,
            Self::Group => &mut block.group,
            Self::Table => &mut block.table,
            Self::Number => &mut block.number,
        }
    }
}

pub(super) struct Plan {
    /// From left to right, and never none.
    pub blocks: Vec<Block>,
    /// Columns that could be meant as well as those taken.
    rivals: Vec<usize>,
}

impl Plan {
    pub fn new(headings: &Headings, body: &[Row]) -> Self {
        let sample = &body[..body.len().min(SAMPLE_ROWS)];
        let NameColumns { names, rivals } = name_columns::find(headings, sample);
        let mut plan = Self { blocks: Vec::new(), rivals };
        let lead = names.get(1).map_or(0, |&second| lead(headings, names[0], second));
        for name in names {
            let start = plan.blocks.last().map_or(0, |left| name.saturating_sub(lead).max(left.name + 1));
            plan.blocks.push(Block { start, name, ..Block::default() });
        }
        // Beside a column of given names, Name is the whole name; beside Surname alone it is the given one.
        let has_given_names = headings.columns.values().any(|(_, role)| *role == Role::GivenName);
        if !has_given_names || headings.role(plan.blocks[0].name) == Some(Role::GivenName) {
            plan.assign(Detail::FamilyName, headings, sample);
        }
        for detail in [Detail::Group, Detail::Table, Detail::Number] {
            plan.assign(detail, headings, sample);
        }
        plan
    }

    pub fn chosen(layout: &Layout, headings: &Headings) -> Self {
        let first =
            |is: fn(Role) -> bool| headings.columns.iter().find(|(_, (_, role))| is(*role)).map(|(column, _)| *column);
        let is_given_name = headings.role(layout.name) == Some(Role::GivenName);
        let block = Block {
            start: 0,
            name: layout.name,
            family_name: first(|role| role == Role::FamilyName).filter(|_| is_given_name),
            group: layout.group,
            table: layout.table,
            number: first(|role| matches!(role, Role::StaffNumber(_))).filter(|&column| column != layout.name),
        };
        Self { blocks: vec![block], rivals: Vec::new() }
    }

    pub fn into_layout(self, headings: &Headings) -> (Layout, Option<RosterError>) {
        let Block { name, group, table, .. } = self.blocks[0];
        let rivals: Vec<&str> = self.rivals.iter().map(|column| headings.columns[column].0.as_str()).collect();
        let doubt = (!rivals.is_empty()).then(|| RosterError::Columns { headings: rivals.join(", ") });
        (Layout { header: Some(headings.index), name, group, table }, doubt)
    }

    /// The people of a row sit together, and so are read across.
    pub fn is_row_per_table(&self) -> bool {
        let [first, second, ..] = &self.blocks[..] else { return false };
        let share_labels = (first.table, first.group) == (second.table, second.group);
        share_labels && first.table.or(first.group).is_some() && second.start == second.name
    }

    pub fn block_of(&self, column: usize) -> usize {
        self.blocks.partition_point(|block| block.start <= column).saturating_sub(1)
    }

    /// Each block takes the best column among its own. One that no other rivals is shared by all.
    fn assign(&mut self, detail: Detail, headings: &Headings, sample: &[Row]) {
        let rank = |column: usize, text: &str, fit: Fit| {
            let is_department = ["部门", "部門", "epartment"].iter().any(|word| text.contains(word));
            (texts(sample, column).next().is_some(), fit, is_department)
        };
        let ranked: Vec<_> = headings
            .columns
            .iter()
            .filter_map(|(&column, (text, role))| Some((column, rank(column, text, detail.fit(*role)?))))
            .collect();
        for index in 0..self.blocks.len() {
            let own: Vec<_> =
                ranked.iter().filter(|(column, _)| ranked.len() == 1 || self.block_of(*column) == index).collect();
            let best = own.iter().map(|(_, rank)| *rank).max();
            let equals: Vec<usize> =
                own.iter().filter(|(_, rank)| Some(*rank) == best).map(|(column, _)| *column).collect();
            *detail.place(&mut self.blocks[index]) = equals.first().copied();
            if equals.len() > 1
                && self.rivals.is_empty()
                && best.is_some_and(|(is_used, fit, _)| is_used && fit == Fit::Exact)
            {
                self.rivals = equals;
            }
        }
    }
}

/// How many columns before its name a block has, as 序号 in `序号 姓名 序号 姓名`.
fn lead(headings: &Headings, first: usize, second: usize) -> usize {
    let text = |column: usize| headings.columns.get(&column).map(|(text, _)| text);
    (1..=first)
        .take_while(|&back| {
            second - back > first && text(first - back).is_some() && text(first - back) == text(second - back)
        })
        .count()
}

pub(super) fn texts(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(move |row| row.text(column))
}
