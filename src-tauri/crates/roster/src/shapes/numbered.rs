//! A numbered list, such as a chat's 接龙: the people are its entries, and the rest is about them.

use std::{collections::HashSet, ops::Range};

use super::list::{Item, Kind};
use crate::{
    Doubt, Use,
    grid::{Row, joined},
    words::{
        Words, clutter, fold,
        heading::Role,
        is_han,
        label::{self, Label},
        name, numbering,
    },
};

static NOTICE_HEADINGS: Words = Words::new("注意 须知 事项 规则 流程 要求 提示 rules agenda note notes");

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
    let starts_late = items[first].number > Some(1);
    let is_long_above = items[..first].iter().filter(|item| is_cleanly_named(item)).count() > 3;
    let is_sectioned = items.iter().filter(|item| matches!(item.kind, Kind::Section(_))).count() > 1;
    for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| item.number.is_none()) {
        let may_be_guest =
            starts_late && item.has_people() || is_cleanly_named(item) && (is_long_above || item.has_plain_name());
        let has_known_label =
            label::split(&item.text).is_none_or(|(label, _)| label::of(label).is_some() || Role::of(label).is_name());
        let is_entry =
            matches!(item.kind, Kind::Entry(_)) || matches!(item.kind, Kind::Labelled(_)) && !has_known_label;
        let is_clutter = match &item.kind {
            Kind::Section(Label::Group(_)) => index < first && !is_sectioned,
            Kind::Labelled(_) if is_entry && index < first => !starts_late,
            _ if is_entry && index < first => !may_be_guest,
            _ => index > last && item.is_notice(),
        };
        if is_clutter {
            item.kind = Kind::Aside(Use::Notice);
        } else if is_entry && !is_trusted {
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
    let is_person = |item: &Item| item.number.is_some() && matches!(item.kind, Kind::Entry(_)) && item.has_plain_name();
    let opens_list = |next: &Item| next.number == Some(1) || next.number.is_none() && next.has_people();
    for run in runs(items) {
        if !items[run.clone()].iter().any(is_person) {
            continue;
        }
        for index in run {
            let is_odd = match items[index].kind {
                Kind::Section(_) => !items.get(index + 1).is_some_and(opens_list),
                Kind::Aside(Use::Note | Use::Heading) | Kind::Absent => true,
                _ => false,
            };
            if is_odd && items[index].number.is_some() {
                items[index].kind = Kind::unexplained();
            }
        }
    }
}

/// `注意事项：1、六点入场` is numbered too.
fn set_numbered_notices_aside(items: &mut [Item]) {
    let has_plain_names = items.iter().any(Item::has_plain_name);
    let all_named = items.iter().filter(|item| item.has_people()).count();
    for run in runs(items) {
        let is_introduced = items[..run.start].last().is_some_and(introduces_notices);
        let entries = items[run].iter_mut().filter(|item| item.number.is_some() && item.entry().is_some());
        let entries: Vec<&mut Item> = entries.collect();
        let named = entries.iter().filter(|item| item.has_people()).count();
        let is_the_only_list = named == all_named;
        if is_the_only_list || entries.iter().any(|item| item.has_plain_name() || !is_introduced && hides_a_name(item))
        {
            continue;
        }
        let is_notice = 2 * named < entries.len() || is_introduced && (named < entries.len() || has_plain_names);
        for item in entries {
            let is_phrase = item.text.chars().filter(|&c| is_han(c)).count() > 3;
            if is_notice {
                item.kind = Kind::Aside(Use::Notice);
            } else if is_introduced || has_plain_names && is_phrase {
                item.raise(Doubt::Unexplained);
            }
        }
    }
}

fn introduces_notices(item: &Item) -> bool {
    let text = fold(&item.text);
    NOTICE_HEADINGS.occur_in(&text) || text.ends_with(':') && clutter::of(&text) == Some(Use::Note)
}

/// `1. 陈一舟周五才到`
fn hides_a_name(item: &Item) -> bool {
    let text = numbering::split(&item.text).map_or(&*item.text, |(_, rest)| rest);
    !item.has_people() && name::begins_with_one(text) && !clutter::is_title(text)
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
