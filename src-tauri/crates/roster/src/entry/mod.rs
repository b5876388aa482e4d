//! Who is in a cell or on a line, where people are expected.

mod parts;

use parts::{Mark, parts};

use crate::{
    Doubt, Guest,
    account::MAX_READ_MEGABYTES,
    text,
    words::{
        clutter, headcount, is_han,
        label::{self, Label},
        name::{self, Likeness},
    },
};

/// What an entry's place says about it.
#[derive(Clone, Copy)]
pub(crate) struct Setting {
    /// The least that passes for a name.
    pub least: Likeness,
    pub commas: Commas,
    /// A column holds names as they are to be shown.
    pub is_cell: bool,
}

/// What `,` means between two names in an alphabet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Commas {
    PartPeople,
    /// "Garcia Lopez, Ana Maria"
    FollowFamilyNames,
    Unknown,
}

#[derive(Default)]
pub(crate) struct Entry {
    /// Under a doubt, the likeliest reading.
    pub people: Vec<Guest>,
    pub split: Vec<Guest>,
    pub doubt: Option<Doubt>,
    /// The parts that are neither a name nor a detail.
    pub rest: Vec<String>,
}

impl Entry {
    pub fn has_plain_name(&self) -> bool {
        self.people.iter().any(|guest| name::likeness(&guest.name) == Likeness::Plain)
    }

    pub fn raise(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }
}

pub(crate) fn read(text: &str, setting: Setting) -> Entry {
    // Anything longer is refused once it is added up.
    let text = &text[..text.floor_char_boundary(MAX_READ_MEGABYTES * 1_000_000)];
    let parts = with_commas_judged(parts(text, setting), setting);
    let mut reader = Reader { setting, entry: Entry::default(), ahead: Guest::named(""), is_alone: parts.len() == 1 };
    for (mark, part) in &parts {
        reader.take(*mark, part);
    }
    let mut entry = reader.entry;
    if entry.people.is_empty() {
        entry.doubt = Some(Doubt::Unexplained);
    } else if entry.doubt == Some(Doubt::Remark) && clutter::is_absence(text) {
        entry.doubt = Some(Doubt::Declined);
    }
    doubt_two_scripts(&mut entry, &parts);
    if entry.split.len() <= entry.people.len() {
        entry.split = match &entry.people[..] {
            [only] => split_at_spaces(only),
            _ => Vec::new(),
        };
    }
    entry
}

/// 陈一 Amy is one person, but in `陈一 林二 Ana Uno` the spaces part people.
fn doubt_two_scripts(entry: &mut Entry, parts: &[(Mark, String)]) {
    let by_script = |guest: &Guest| -> Vec<Guest> {
        let words: Vec<&str> = guest.name.split(' ').collect();
        let names =
            words.chunk_by(|one, next| one.contains(is_han) == next.contains(is_han)).map(|words| words.join(" "));
        names.filter(|name| name.contains(char::is_alphabetic)).map(|name| Guest { name, ..guest.clone() }).collect()
    };
    if entry.people.len() > 1 && parts.iter().any(|(mark, _)| *mark == Mark::Pause) && entry.doubt.is_none() {
        let apart: Vec<Guest> = entry.people.iter().flat_map(by_script).collect();
        if apart.len() > entry.people.len() && apart.len() < 2 * entry.people.len() {
            (entry.split, entry.doubt) = (apart, Some(Doubt::Several));
        }
    }
}

fn split_at_spaces(guest: &Guest) -> Vec<Guest> {
    let words = name::run_together(&guest.name).map_or_else(
        || guest.name.split([' ', ',']).filter(|word| word.contains(char::is_alphabetic)).collect(),
        Vec::from,
    );
    if words.len() > 1 {
        words.into_iter().map(|word| Guest { name: word.into(), ..guest.clone() }).collect()
    } else {
        Vec::new()
    }
}

/// Puts "Tan, Dos" and "Ben Dos, Jr." together again. A comma that stays one is left as a doubt.
fn with_commas_judged(parts: Vec<(Mark, String)>, setting: Setting) -> Vec<(Mark, String)> {
    let is_name = |part: &str| !part.contains(is_han) && name::likeness(part) > Likeness::None;
    let is_suffix =
        |part: &str| ["jr", "sr", "ii", "iii", "phd", "md"].contains(&part.replace('.', "").to_lowercase().as_str());
    let mut judged: Vec<(Mark, String)> = Vec::new();
    for run in parts.chunk_by(|_, (mark, _)| *mark == Mark::Comma) {
        let names = run.iter().filter(|(_, part)| is_name(part) && !is_suffix(part)).count();
        let is_pair = names == 2 && setting.commas != Commas::PartPeople;
        for (index, (mark, part)) in run.iter().enumerate() {
            let follows_name = index > 0 && is_name(&run[index - 1].1) && is_name(part);
            let has_single_word = follows_name && !(run[index - 1].1.contains(' ') && part.contains(' '));
            let is_one_name = is_pair && (has_single_word || setting.commas == Commas::FollowFamilyNames);
            match judged.last_mut() {
                Some((_, name)) if follows_name && (is_one_name || is_suffix(part)) => name.extend([", ", part]),
                _ if *mark == Mark::Comma && !(is_pair && follows_name) => judged.push((Mark::Pause, part.clone())),
                _ => judged.push((*mark, part.clone())),
            }
        }
    }
    judged
}

struct Reader {
    setting: Setting,
    entry: Entry,
    /// Details that came before the first name, and hold for those after them.
    ahead: Guest,
    is_alone: bool,
}

impl Reader {
    fn take(&mut self, mark: Mark, part: &str) {
        let counted = headcount::split(part).filter(|(name, _)| !name.is_empty() || !self.entry.people.is_empty());
        if let Some((name, others)) = counted.filter(|(name, _)| name.is_empty() || self.is_name(name)) {
            if !name.is_empty() {
                self.take_name(mark, name);
            }
            return self.take_company(others, &part[name.len()..]);
        }
        match label::of(part) {
            Some(Label::Group(group)) => self.take_detail(group, |guest| &mut guest.group),
            Some(Label::Table(table)) => self.take_detail(table, |guest| &mut guest.table),
            None if name::is_contact(part) && !self.is_alone => {}
            None if name::is_staff_number(part) && self.may_have_number() => {
                self.take_detail(part.to_owned(), |guest| &mut guest.number);
            }
            None if self.is_name(part) => self.take_name(mark, part),
            None => self.leave(part),
        }
    }

    fn is_name(&self, part: &str) -> bool {
        name::likeness(part) >= self.setting.least
    }

    /// In a list of several, a number is as likely a slip.
    fn may_have_number(&self) -> bool {
        !self.is_alone && self.setting.commas != Commas::PartPeople && self.entry.people.len() < 2
    }

    fn leave(&mut self, part: &str) {
        self.entry.rest.push(part.to_owned());
        self.entry.raise(Doubt::Remark);
    }

    fn take_name(&mut self, mark: Mark, name: &str) {
        let guest = Guest { name: name.to_owned(), ..self.ahead.clone() };
        self.ahead.number = None;
        let is_another = match (mark, self.entry.people.last()) {
            (Mark::List, _) | (_, None) => true,
            (Mark::Pause, Some(_)) if name.contains(is_han) => {
                name::likeness(name) == Likeness::Plain
                    || self.setting.commas == Commas::PartPeople && name.chars().count() < 4
            }
            // 陈一 / Amy may be one person's two names.
            (Mark::Pause, Some(last)) => {
                let is_alike = name.starts_with(char::is_lowercase) == last.name.starts_with(char::is_lowercase);
                is_alike && (!last.name.contains(is_han) || self.setting.commas == Commas::PartPeople)
            }
            (Mark::Comma | Mark::Aside, Some(_)) => false,
        };
        self.entry.split.push(guest.clone());
        if is_another {
            self.entry.people.push(guest);
        } else {
            self.entry.rest.push(name.to_owned());
            self.entry.raise(if mark == Mark::Aside { Doubt::Remark } else { Doubt::Several });
        }
        if name::run_together(name).is_some() {
            self.entry.raise(Doubt::Several);
        }
    }

    /// Those who come along are called after the one who brings them, until the user names them.
    fn take_company(&mut self, others: usize, words: &str) {
        if let Some(host) = self.entry.people.last().filter(|_| others > 0) {
            self.entry.split.extend(company(host, others));
            self.entry.rest.push(words.trim().to_owned());
            self.entry.doubt = Some(Doubt::Headcount);
        }
    }

    fn take_detail(&mut self, value: String, place: fn(&mut Guest) -> &mut Option<String>) {
        let goes_ahead = place(&mut self.ahead).is_some();
        match self.entry.people.last_mut().map(place) {
            None if !goes_ahead => *place(&mut self.ahead) = Some(value),
            Some(_) if goes_ahead => *place(&mut self.ahead) = Some(value),
            Some(None) => {
                for guests in [&mut self.entry.people, &mut self.entry.split] {
                    let lacking = guests.iter_mut().rev().map(place).take_while(|detail| detail.is_none());
                    lacking.for_each(|detail| *detail = Some(value.clone()));
                }
            }
            _ => self.leave(&value),
        }
    }
}

pub(crate) fn company(host: &Guest, others: usize) -> Vec<Guest> {
    let short: String = host.name.chars().take(text::MAX_NAME - 4).collect();
    (1..=others).map(|nth| Guest { name: format!("{short} +{nth}"), number: None, ..host.clone() }).collect()
}
