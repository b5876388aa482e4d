//! A numbered list, such as a chat's 接龙: the people are its entries, and the rest is about them.

use std::{collections::HashSet, ops::Range};

use super::list::{Item, Kind};
use crate::{
    Doubt, Use,
    grid::{Row, joined},
    words::{clutter, fold, is_han, label::Label, name, numbering},
};

/// Whether the lines begin with numbers such as `1005`, which no list starts counting from.
pub(super) fn are_staff_numbers(rows: &[Row]) -> bool {
    let mut lines = rows.iter().map(|row| joined(&row.cells, "\t"));
    lines.find(|line| numbering::split(line).is_some()).is_some_and(|line| {
        let first = line.split([' ', '\t', ',', '，']).next().unwrap_or_default();
        name::is_staff_number(first) && (first.len() > 3 || first.parse() != Ok(1))
    })
}

/// Answers whether the items are such a list.
pub(super) fn explain(items: &mut [Item], is_trusted: bool) -> bool {
    doubt_odd_entries(items);
    set_numbered_notices_aside(items);
    let is_entry = |item: &Item| item.number.is_some() && item.entry().is_some();
    let (Some(first), Some(last)) = (items.iter().position(is_entry), items.iter().rposition(is_entry)) else {
        return false;
    };
    let is_cleanly_named = |item: &Item| item.entry().is_some_and(|entry| entry.doubt.is_none());
    // Names above the list are missing from it if it starts late, or if they are too many for an invitation.
    let may_begin_above =
        items[first].number > Some(1) || items[..first].iter().filter(|item| is_cleanly_named(item)).count() > 3;
    let is_sectioned = items.iter().filter(|item| matches!(item.kind, Kind::Section(_))).count() > 1;
    for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| item.number.is_none()) {
        let is_name = is_cleanly_named(item) && (may_begin_above || item.has_plain_name());
        let is_clutter = match &item.kind {
            Kind::Entry(_) if index < first => !is_name,
            Kind::Entry(_) => index > last && item.is_notice(),
            Kind::Labelled(entry) => {
                index < first && !entry.people.iter().any(|guest| guest.table.is_some()) && entry.people.len() < 2
            }
            Kind::Section(Label::Group(_)) => index < first && !is_sectioned,
            _ => false,
        };
        if is_clutter {
            item.kind = Kind::Aside(Use::Notice);
        } else if !is_trusted && matches!(item.kind, Kind::Entry(_)) {
            item.raise(Doubt::Unnumbered);
        }
    }
    doubt_lists_pasted_twice(items);
    true
}

/// The stretches in which the numbers rise.
fn runs(items: &[Item]) -> Vec<Range<usize>> {
    let (mut runs, mut previous) = (Vec::<Range<usize>>::new(), usize::MAX);
    for (index, number) in items.iter().enumerate().filter_map(|(index, item)| Some((index, item.number?))) {
        match runs.last_mut() {
            Some(run) if number > 1 || number > previous => run.end = index + 1,
            _ => runs.push(index..index + 1),
        }
        previous = number;
    }
    runs
}

/// A number among people stands for somebody, even where the words after it are those of a heading or a note.
fn doubt_odd_entries(items: &mut [Item]) {
    for run in runs(items) {
        if items[run.clone()]
            .iter()
            .any(|item| item.number.is_some() && item.has_plain_name() && matches!(item.kind, Kind::Entry(_)))
        {
            for index in run {
                let opens_list = items
                    .get(index + 1)
                    .is_some_and(|next| next.number == Some(1) || next.number.is_none() && next.has_people());
                let is_odd = match items[index].kind {
                    Kind::Section(_) => !opens_list,
                    Kind::Aside(Use::Note | Use::Heading) | Kind::Absent => true,
                    _ => false,
                };
                if is_odd && items[index].number.is_some() {
                    items[index].kind = Kind::unexplained();
                }
            }
        }
    }
}

/// `注意事项：1、六点入场` is numbered too.
fn set_numbered_notices_aside(items: &mut [Item]) {
    let plain_names = items.iter().filter(|item| item.has_plain_name()).count();
    let people = items.iter().filter(|item| item.has_people()).count();
    for run in runs(items) {
        let introduces_notes = |item: &Item| {
            let text = fold(&item.text);
            let words = ["注意", "须知", "事项", "规则", "流程", "要求", "提示", "rules", "agenda", "note"];
            clutter::of(&item.text) == Some(Use::Note) && text.ends_with(':')
                || words.iter().any(|word| text.contains(word))
        };
        let is_introduced = items[..run.start].last().is_some_and(introduces_notes);
        let mut entries: Vec<&mut Item> =
            items[run].iter_mut().filter(|item| item.number.is_some() && item.entry().is_some()).collect();
        let named = entries.iter().filter(|item| item.has_people()).count();
        if named == people
            || entries.iter().any(|item| {
                item.has_plain_name()
                    || name::begins_with_one(entry_text(item))
                        && !item.has_people()
                        && !is_introduced
                        && !clutter::is_title(entry_text(item))
            })
        {
            continue;
        }
        let is_notice = 2 * named < entries.len() || is_introduced && (named < entries.len() || plain_names > 0);
        for item in &mut entries {
            if is_notice {
                item.kind = Kind::Aside(Use::Notice);
            } else if is_introduced
                || named < 2 && plain_names > 0
                || plain_names > 0 && item.text.chars().filter(|&c| is_han(c)).count() > 3
            {
                item.raise(Doubt::Unexplained);
            }
        }
    }
}

fn entry_text<'a>(item: &'a Item) -> &'a str {
    numbering::split(&item.text).map_or(&item.text, |(_, rest)| rest)
}

/// A chat repeats the whole list with each new name.
fn doubt_lists_pasted_twice(items: &mut [Item]) {
    let mut seen = HashSet::new();
    for item in items {
        if matches!(item.kind, Kind::Section(_)) {
            seen = HashSet::new();
        } else if item.number.is_some() && item.has_people() && !seen.insert(item.text.clone()) {
            item.raise(Doubt::Repeated);
        }
    }
}
