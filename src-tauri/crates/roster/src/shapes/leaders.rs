//! `桌号 | 桌长 | 成员`: whoever heads a table sits at it, whether or not the members' cells name them again.

use std::collections::{HashMap, HashSet};

use super::{blocks::Plan, headings::Headings};
use crate::{
    grid::Row,
    words::{
        clutter, heading,
        name::{Likeness, likeness},
    },
};

const MAX_COLUMNS: usize = 4;

/// The ids of the cells that name a leader who is not among the members. Each leader has one.
pub(super) fn unlisted(headings: &Headings, plan: &Plan, body: &[Row]) -> HashSet<u32> {
    // Beside 姓名, a 组长 is only whom that person reports to.
    let heads_members = headings.columns.get(&plan.blocks[0].name).is_some_and(|(text, _)| heading::is_plural(text));
    if !heads_members && !plan.is_row_per_table() {
        return HashSet::new();
    }
    let columns = headings.columns.iter().filter(|(_, (text, _))| heading::is_leader(text));
    columns.take(MAX_COLUMNS).flat_map(|(&column, _)| unlisted_in(column, plan, body)).collect()
}

fn unlisted_in(column: usize, plan: &Plan, body: &[Row]) -> Vec<u32> {
    let (mut leaders, mut current) = (HashMap::<&str, Option<u32>>::new(), None);
    for row in body {
        if let Some(cell) = row.cell(column) {
            current = Some(&*cell.text).filter(|text| is_name(text));
            current.into_iter().for_each(|name| _ = leaders.entry(name).or_insert(Some(cell.id)));
        }
        let mut members = row.cells.iter().filter(|cell| plan.blocks[plan.block_of(cell.column)].name == cell.column);
        if let Some(name) = current.filter(|name| members.any(|cell| names(&cell.text, name))) {
            leaders.insert(name, None);
        }
    }
    leaders.into_values().flatten().collect()
}

/// The column may instead tick which of the members leads.
fn is_name(text: &str) -> bool {
    text.chars().count() > 1
        && !text.eq_ignore_ascii_case("no")
        && likeness(text) >= Likeness::Possible
        && !heading::is_leader(text)
        && clutter::of(text).is_none()
}

/// 陈一舟 does not name 陈一.
fn names(members: &str, name: &str) -> bool {
    members.match_indices(name).any(|(at, _)| {
        !members[..at].ends_with(char::is_alphabetic) && !members[at + name.len()..].starts_with(char::is_alphabetic)
    })
}
