//! Which columns hold the names.

use super::{blocks::texts, headings::Headings};
use crate::{
    grid::Row,
    words::{
        heading::{self, Fit, Role},
        name::{Likeness, likeness},
        numbering,
    },
};

const MAX_SEATS: usize = 40;

pub(super) struct NameColumns {
    /// From left to right, and never none.
    pub names: Vec<usize>,
    /// The first of them and those that could be meant instead, if any could.
    pub rivals: Vec<usize>,
}

pub(super) fn find(headings: &Headings, sample: &[Row]) -> NameColumns {
    // A form tool's own Name column stays empty when it is answered anonymously.
    let is_used = |column: usize| texts(sample, column).any(|text| text.contains(char::is_alphabetic));
    let named = headings.columns.iter().filter(|(_, (_, role))| role.is_name());
    let ranked: Vec<_> = named.map(|(&column, (text, role))| (column, text, (is_used(column), rank(*role)))).collect();
    let Some(&(first, heading, best)) = ranked.iter().rev().max_by_key(|(.., rank)| *rank) else {
        return NameColumns { names: vec![0], rivals: Vec::new() };
    };
    let differs = |column| sample.iter().any(|row| row.text(column).is_some_and(|text| Some(text) != row.text(first)));
    let (mut names, mut rivals, word) = (Vec::new(), vec![first], unnumbered(heading));
    for &(column, text, rank) in &ranked {
        if unnumbered(text) == word {
            names.push(column);
        } else if rank == best && differs(column) {
            rivals.push(column);
        }
    }
    if names.len() == 1 {
        names.extend(seats_beside(first, heading::is_plural(heading), headings, sample));
    }
    NameColumns { names, rivals: if rivals.len() > 1 { rivals } else { Vec::new() } }
}

fn rank(role: Role) -> u8 {
    match role {
        Role::Name(Fit::Loose) => 1,
        Role::GivenName => 2,
        Role::Name(Fit::Ending) => 3,
        Role::Name(Fit::Exact) => 4,
        _ => 0,
    }
}

/// `姓名1` and `姓名2` are the same heading.
fn unnumbered(heading: &str) -> String {
    heading.to_lowercase().chars().filter(|&c| c.is_alphabetic() && !numbering::is_numeral(c)).collect()
}

/// A heading merged over a table's seats stands only in the first of them.
fn seats_beside(first: usize, is_plural: bool, headings: &Headings, sample: &[Row]) -> Vec<usize> {
    let least = if is_plural { Likeness::Possible } else { Likeness::Plain };
    let is_seat = |&column: &usize| {
        let is_under_heading = is_plural || headings.fields.is_none_or(|fields| column < fields);
        let (names, others): (Vec<_>, Vec<_>) = texts(sample, column).partition(|text| likeness(text) >= least);
        is_under_heading && headings.role(column).is_none() && names.len() > others.len()
    };
    (first.saturating_add(1)..first.saturating_add(MAX_SEATS)).take_while(is_seat).collect()
}
