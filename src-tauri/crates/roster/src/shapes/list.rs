//! A list, as people type one into a chat or a notes file. Each line is read by itself, and then among the others.

use super::{
    labelled, numbered,
    sections::{self, Section},
};
use crate::{
    Doubt, Line, MAX_PEOPLE, Result, Use,
    account::{self, Account},
    entry::{self, Commas, Entry, Setting},
    grid::{Row, joined},
    too_many,
    words::{
        clutter,
        heading::{Fit, Role},
        is_han,
        label::{self, Label},
        name::{self, Likeness},
        numbering,
    },
};

const HEADING_BREAKS: [char; 7] = [' ', '\t', '+', '、', '，', ',', '-'];

#[derive(Clone, Copy)]
pub(crate) struct Manner {
    /// On lines without a number.
    pub commas: Commas,
    /// Whatever could be a name is one, with a number or without.
    pub is_trusted: bool,
}

pub(super) struct Item<'a> {
    pub row: &'a Row,
    pub text: String,
    pub number: Option<usize>,
    pub kind: Kind,
}

pub(super) enum Kind {
    Aside(Use),
    Section(Label),
    Absent,
    /// Ends with a colon, and so is about what follows.
    Introduction,
    Labelled(Entry),
    Entry(Entry),
}

impl Kind {
    pub fn unexplained() -> Self {
        Self::Entry(Entry { doubt: Some(Doubt::Unexplained), ..Entry::default() })
    }
}

impl Item<'_> {
    pub fn entry(&self) -> Option<&Entry> {
        if let Kind::Entry(entry) | Kind::Labelled(entry) = &self.kind { Some(entry) } else { None }
    }

    pub fn has_people(&self) -> bool {
        self.entry().is_some_and(|entry| !entry.people.is_empty())
    }

    pub fn has_plain_name(&self) -> bool {
        self.entry().is_some_and(Entry::has_plain_name)
    }

    /// Words of a title or an invitation, with nobody's name at their start or among them.
    pub fn is_notice(&self) -> bool {
        let is_named = self.entry().is_some_and(|entry| match &entry.people[..] {
            _ if clutter::opens_with_day(&self.text) => false,
            [first, ..] => entry.has_plain_name() || self.text.starts_with(&first.name) && !first.name.contains(is_han),
            [] => name::begins_with_one(&self.text) && !clutter::is_title(&self.text),
        });
        matches!(self.kind, Kind::Entry(_)) && !is_named && clutter::is_notice(&self.text)
    }

    pub fn raise(&mut self, doubt: Doubt) {
        if let Kind::Entry(entry) | Kind::Labelled(entry) = &mut self.kind {
            entry.raise(doubt);
        }
    }
}

pub(crate) fn read(rows: &[Row], manner: Manner, account: &mut Account) -> Result<()> {
    let has_staff_numbers = numbered::are_staff_numbers(rows);
    let (mut items, mut people, mut bytes) = (Vec::new(), 0, 0);
    for row in rows {
        let item = item(row, manner, has_staff_numbers);
        people += item.entry().map_or(0, |entry| entry.people.len().max(entry.split.len()) + entry.rest.len());
        bytes += item.text.len();
        if people > 8 * MAX_PEOPLE || item.entry().is_some_and(|entry| entry.people.len() > 2 * MAX_PEOPLE) {
            return Err(too_many());
        }
        account::check_text_read(bytes)?;
        items.push(item);
    }
    if !numbered::explain(&mut items, manner.is_trusted) {
        judge_the_ends(&mut items, manner.is_trusted);
    }
    doubt_idle_groups(&mut items);
    doubt_late_headings(&mut items);
    let mut section = Section::default();
    for Item { row, kind, text, .. } in items {
        let used = match &kind {
            Kind::Aside(why) => *why,
            Kind::Section(_) | Kind::Absent => Use::Heading,
            Kind::Introduction => Use::Notice,
            Kind::Labelled(entry) | Kind::Entry(entry) if entry.people.is_empty() => Use::Unexplained,
            Kind::Labelled(_) | Kind::Entry(_) => Use::Person,
        };
        let mut line = Line::of(row, &row.cells, used);
        match kind {
            Kind::Section(label) => section.open(label),
            Kind::Absent => section.open_for_absent(),
            Kind::Introduction if !Role::of(label::bare(&text)).is_name() => section.close(),
            Kind::Labelled(entry) | Kind::Entry(entry) => line = line.with(entry),
            Kind::Aside(_) | Kind::Introduction => {}
        }
        section.apply(&mut line);
        account.push(line)?;
    }
    Ok(())
}

fn item(row: &Row, manner: Manner, has_staff_numbers: bool) -> Item<'_> {
    let text = joined(&row.cells, "\t");
    let line = numbering::without_bullet(text.trim_matches('"'));
    let numbered = numbering::split(line);
    let kind = match numbered {
        Some((_, "")) => Kind::Aside(Use::Numbering),
        Some(_) if has_staff_numbers => kind(line, Likeness::Unlikely, Commas::Unknown),
        Some((number, rest)) => match &numbering::entries(number, rest)[..] {
            [only] => kind(only, Likeness::Unlikely, Commas::Unknown),
            several => kind(&several.join("、"), Likeness::Unlikely, Commas::Unknown),
        },
        None if clutter::of(&text).is_some() => kind(&text, Likeness::Possible, manner.commas),
        None => kind(line, if manner.is_trusted { Likeness::Unlikely } else { Likeness::Possible }, manner.commas),
    };
    Item { row, number: numbered.map(|(number, _)| number), kind, text }
}

fn kind(text: &str, least: Likeness, commas: Commas) -> Kind {
    if let Some(why) = clutter::of(text) {
        Kind::Aside(why)
    } else if let Some(label) = label::of(text) {
        Kind::Section(label)
    } else if sections::heads_the_absent(text) {
        Kind::Absent
    } else if text.ends_with([':', '：']) && name::likeness(label::bare(text)) != Likeness::Plain {
        Kind::Introduction
    } else if let Some(entry) = labelled::read(text) {
        Kind::Labelled(entry)
    } else if is_headings(text) {
        Kind::Aside(Use::Heading)
    } else {
        Kind::Entry(entry::read(text.trim_end_matches([':', '：']), Setting { least, commas, is_cell: false }))
    }
}

/// `姓名`, `Name` or `序号+姓名+部门`. One English word such as Guest may be what somebody is called.
fn is_headings(text: &str) -> bool {
    if text.len() > 80 || name::likeness(text) == Likeness::Plain {
        return false;
    }
    let words = text.split(HEADING_BREAKS).filter(|word| !word.is_empty());
    let roles: Vec<Role> = words.map(Role::of).collect();
    let may_be_name = roles.len() == 1 && !text.contains(is_han) && !text.eq_ignore_ascii_case("name");
    let are_known = roles.iter().any(|role| role.tells_of_people()) && !roles.contains(&Role::Unknown);
    !may_be_name && (are_known || matches!(Role::of(text), Role::Name(Fit::Ending | Fit::Exact)))
}

/// "Tan Family" is a guest, for all one knows, if it heads nobody or is the only heading and comes late.
fn doubt_idle_groups(items: &mut [Item]) {
    let sections = items.iter().filter(|item| matches!(item.kind, Kind::Section(_))).count();
    let (first, last) = (items.iter().position(Item::has_people), items.iter().rposition(Item::has_people));
    for (index, item) in items.iter_mut().enumerate() {
        let is_late = first.is_some_and(|first| first < index)
            && (sections == 1 || last < Some(index) && !item.text.ends_with([':', '：']));
        if is_late && matches!(item.kind, Kind::Section(Label::Group(_))) {
            item.kind = Kind::unexplained();
        }
    }
}

/// Among the people, a heading that is not of names may open a section, and those below are not in the last one.
fn doubt_late_headings(items: &mut [Item]) {
    for item in items.iter_mut().skip_while(|item| !item.has_people()) {
        let heads_names = || item.text.split(HEADING_BREAKS).chain([&*item.text]).any(|word| Role::of(word).is_name());
        if matches!(item.kind, Kind::Aside(Use::Heading)) && !heads_names() {
            item.kind = Kind::unexplained();
        }
    }
}

/// In a list without numbers, titles and closing lines are known by their words, and by standing before or after it.
fn judge_the_ends(items: &mut [Item], is_trusted: bool) {
    let is_named = |item: &Item| item.has_people() && !item.is_notice();
    let first = items.iter().position(is_named).unwrap_or(items.len());
    let last = items.iter().rposition(is_named).unwrap_or(0);
    for (index, item) in items.iter_mut().enumerate() {
        if (index < first || index > last) && item.is_notice() {
            item.kind = Kind::Aside(Use::Notice);
        }
    }
    if is_trusted || last < first + 2 {
        return;
    }
    // A first or last line unlike all the others may be a title in unknown words.
    for (end, others) in [(first, first + 1..=last), (last, first..=last - 1)] {
        let others = &items[others];
        let [top, bottom] = [&others[0], &others[others.len() - 1]].map(|item| item.row.index);
        let are_close = others.len() > 2 && bottom - top < others.len() && others.iter().all(Item::has_people);
        let stands_apart =
            are_close && items[end].row.index.abs_diff(top).min(items[end].row.index.abs_diff(bottom)) > 1;
        let is_phrase = items[end].text.chars().filter(|&c| is_han(c)).count() > 3
            && 2 * others.iter().filter(|item| item.has_plain_name()).count() > others.len()
            && items[end].text.chars().all(char::is_alphanumeric);
        if (stands_apart || is_phrase) && matches!(items[end].kind, Kind::Entry(_)) && !items[end].has_plain_name() {
            items[end].raise(Doubt::Unexplained);
        }
    }
}
