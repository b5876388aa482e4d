//! Sections: a line such as `第1桌` or `财务部（2人）` holds for the people below it.

use crate::{
    Doubt, Guest, Line,
    words::{
        clutter,
        label::{self, Label},
        name,
    },
};

#[derive(Clone, Default)]
pub(super) struct Section {
    /// The outer one first, such as a table before the departments at it.
    labels: Vec<Label>,
    /// Under a line such as `请假：`.
    is_absent: bool,
}

impl Section {
    pub fn open(&mut self, label: Label) {
        let same_kind =
            self.labels.iter().position(|own| std::mem::discriminant(own) == std::mem::discriminant(&label));
        self.labels.truncate(same_kind.unwrap_or(self.labels.len()));
        self.labels.push(label);
        self.is_absent = false;
    }

    pub fn open_for_absent(&mut self) {
        self.is_absent = true;
    }

    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// What a person's own cells say comes first.
    pub fn apply(&self, line: &mut Line) {
        if line.people.is_empty() {
            line.offer.get_or_insert_with(|| Guest::named(""));
        } else if self.is_absent {
            line.doubt = Some(Doubt::Declined);
        }
        for guest in line.guests() {
            self.labels.iter().for_each(|label| label.apply(guest));
        }
    }
}

/// `请假人员` or `Not attending:`, but not `陈一请假`.
pub(super) fn heads_the_absent(text: &str) -> bool {
    let bare = label::bare(text);
    let names_somebody = name::begins_with_one(bare) || bare.contains([',', '，', '(', '（', '-', ':', '：']);
    let is_short = bare.len() <= 30
        && bare.split(' ').skip(1).all(|word| clutter::is_prose(word) || word.starts_with(char::is_lowercase));
    is_short && !names_somebody && clutter::opens_with_absence(bare)
}
