//! Names after a label: `第1桌：陈一、林二`, `财务部：…`, or a row that has the label in its first cell.

use crate::{
    Doubt,
    entry::{self, Commas, Entry, Setting},
    text,
    words::{
        clutter,
        heading::Role,
        label::{self, Label},
        name::{Likeness, likeness},
    },
};

const AFTER_LABEL: Setting = Setting { least: Likeness::Possible, commas: Commas::PartPeople, is_cell: false };

/// `None` for a line of another shape.
pub(super) fn read(line: &str) -> Option<Entry> {
    let in_first_cell = || line.split_once('\t').filter(|(first, _)| label::of(first).is_some());
    let (first, names) = label::split(line).or_else(in_first_cell).filter(|(_, names)| !names.is_empty())?;
    let mut entry = entry::read(names, AFTER_LABEL);
    let bare = label::bare(first);
    let introduction = line[..line.len() - names.len()].trim().to_owned();
    let label = match label::of(first) {
        Some(label) => Some(label),
        None if entry.people.is_empty() => return said_by(first, names),
        None if clutter::is_absence(first) => {
            entry.doubt = Some(Doubt::Declined);
            None
        }
        None if Role::of(bare).is_name() => None,
        None if likeness(first) == Likeness::Plain && !bare.ends_with('家') => {
            return Some(doubted(entry::read(&format!("{first}、{names}"), AFTER_LABEL), Doubt::Several));
        }
        None if label::is_household(bare) && entry.has_plain_name() => {
            entry.rest.insert(0, introduction);
            text::line(bare, text::MAX_NAME).ok().flatten().map(Label::Group)
        }
        None => {
            // `今晚：阿公、阿嬷` is a list of people, but not `奖品：月饼、毛巾` or `顾问：陈一`.
            let are_plain = entry.people.iter().all(|guest| likeness(&guest.name) == Likeness::Plain);
            if entry.people.len() == 1 || !are_plain {
                entry.raise(Doubt::Unexplained);
            }
            entry.rest.insert(0, introduction);
            text::line(bare, text::MAX_NAME).ok().flatten().filter(|_| !clutter::is_prose(bare)).map(Label::Group)
        }
    };
    if let Some(label) = label {
        entry.people.iter_mut().chain(&mut entry.split).for_each(|guest| label.apply(guest));
    }
    Some(entry)
}

/// `陈一：晚点到`
fn said_by(speaker: &str, words: &str) -> Option<Entry> {
    let mut entry = entry::read(speaker, AFTER_LABEL);
    entry.rest.push(words.to_owned());
    let doubt = if clutter::is_absence(words) { Doubt::Declined } else { Doubt::Remark };
    (!entry.people.is_empty()).then(|| doubted(entry, doubt))
}

fn doubted(mut entry: Entry, doubt: Doubt) -> Entry {
    entry.raise(doubt);
    entry
}
