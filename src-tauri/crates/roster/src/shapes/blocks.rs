//! Which columns hold what. A heading for names that comes again makes blocks side by side, or a row per table.

use super::headings::Headings;
use crate::{
    Layout, RosterError,
    grid::Row,
    words::{
        heading::{self, Fit, Role},
        name::{Likeness, likeness},
    },
};

/// How many rows are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 200;
const MAX_SEATS: usize = 40;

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

#[derive(Default)]
pub(super) struct Plan {
    /// From left to right, and never none.
    pub blocks: Vec<Block>,
    /// The headings of columns that could be meant as well as those taken.
    rivals: Vec<usize>,
}

impl Plan {
    pub fn new(headings: &Headings, body: &[Row]) -> Self {
        let sample = &body[..body.len().min(SAMPLE_ROWS)];
        let mut plan = Self::default();
        let names = plan.name_columns(headings, sample);
        let lead = names.get(1).map_or(0, |&second| lead(headings, names[0], second));
        let starts = names
            .iter()
            .enumerate()
            .map(|(index, &name)| if index == 0 { 0 } else { name.saturating_sub(lead).max(names[index - 1] + 1) });
        plan.blocks = starts.zip(&names).map(|(start, &name)| Block { start, name, ..Block::default() }).collect();
        plan.assign(
            headings,
            sample,
            |role| if let Role::Group(fit) = role { Some(fit) } else { None },
            |block| &mut block.group,
        );
        plan.assign(
            headings,
            sample,
            |role| if let Role::Table(fit) = role { Some(fit) } else { None },
            |block| &mut block.table,
        );
        plan.assign(
            headings,
            sample,
            |role| if let Role::StaffNumber(fit) = role { Some(fit) } else { None },
            |block| &mut block.number,
        );
        let has_given_names = headings.columns.values().any(|(_, role)| *role == Role::GivenName);
        if headings.role(names[0]) == Some(Role::GivenName) || !has_given_names {
            plan.assign(
                headings,
                sample,
                |role| (role == Role::FamilyName).then_some(Fit::Exact),
                |block| &mut block.family_name,
            );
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
        matches!(&self.blocks[..], [first, second, ..] if first.table.or(first.group).is_some() && (first.table, first.group) == (second.table, second.group) && second.start == second.name)
    }

    pub fn block_of(&self, column: usize) -> usize {
        self.blocks.partition_point(|block| block.start <= column).saturating_sub(1)
    }

    fn name_columns(&mut self, headings: &Headings, sample: &[Row]) -> Vec<usize> {
        // A form tool's own Name column stays empty when it is answered anonymously.
        let is_used = |column: usize| texts(sample, column).any(|text| text.contains(char::is_alphabetic));
        let rank = |role: Role| match role {
            Role::Name(Fit::Loose) => 1,
            Role::GivenName => 2,
            Role::Name(Fit::Ending) => 3,
            Role::Name(Fit::Exact) => 4,
            _ => 0,
        };
        let named = headings.columns.iter().filter(|(_, (_, role))| role.is_name());
        let ranked: Vec<_> =
            named.map(|(&column, (text, role))| (column, text, (is_used(column), rank(*role)))).collect();
        let best = ranked.iter().map(|(.., rank)| *rank).max();
        let Some(&(first, heading, _)) = ranked.iter().find(|(.., rank)| Some(*rank) == best) else { return vec![0] };
        let word = |text: &str| {
            text.chars()
                .filter(|c| c.is_alphabetic() && !"一二三四五六七八九十".contains(*c))
                .collect::<String>()
                .to_lowercase()
        };
        let mut names: Vec<usize> =
            ranked.iter().filter(|(_, text, _)| word(text) == word(heading)).map(|(column, ..)| *column).collect();
        let differs =
            |column: usize| sample.iter().any(|row| row.text(column).is_some_and(|text| Some(text) != row.text(first)));
        let rivals = ranked
            .iter()
            .filter(|(column, _, rank)| Some(*rank) == best && !names.contains(column) && differs(*column));
        self.rivals = rivals.map(|(column, ..)| *column).collect();
        if !self.rivals.is_empty() {
            self.rivals.insert(0, first);
        }
        if names.len() == 1 {
            // A heading merged over a table's seats stands in the first of them.
            let least = if heading::is_plural(heading) { Likeness::Possible } else { Likeness::Plain };
            let is_headed =
                |column: usize| headings.fields.is_none_or(|fields| column < fields) || heading::is_plural(heading);
            let holds_names = |column: usize| {
                let (names, others): (Vec<_>, Vec<_>) = texts(sample, column).partition(|text| likeness(text) >= least);
                names.len() > others.len()
            };
            let seats = (first + 1..first.saturating_add(MAX_SEATS))
                .take_while(|&column| headings.role(column).is_none() && is_headed(column) && holds_names(column));
            names.extend(seats);
        }
        names
    }

    /// Each block takes the best column among its own. One that no other rivals is shared by all.
    fn assign(
        &mut self,
        headings: &Headings,
        sample: &[Row],
        fit: fn(Role) -> Option<Fit>,
        place: fn(&mut Block) -> &mut Option<usize>,
    ) {
        let rank = |column: usize, text: &str, fit: Fit| {
            let is_department = ["部门", "部門", "epartment"].iter().any(|word| text.contains(word));
            (texts(sample, column).next().is_some(), fit, is_department)
        };
        let ranked: Vec<_> = headings
            .columns
            .iter()
            .filter_map(|(&column, (text, role))| Some((column, rank(column, text, fit(*role)?))))
            .collect();
        for index in 0..self.blocks.len() {
            let own: Vec<_> =
                ranked.iter().filter(|(column, _)| ranked.len() == 1 || self.block_of(*column) == index).collect();
            let best = own.iter().map(|(_, rank)| *rank).max();
            let equals: Vec<usize> =
                own.iter().filter(|(_, rank)| Some(*rank) == best).map(|(column, _)| *column).collect();
            *place(&mut self.blocks[index]) = equals.first().copied();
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
