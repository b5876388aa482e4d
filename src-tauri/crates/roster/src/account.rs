//! Closing the account of a sheet: whatever no shape has claimed is a doubt.

use std::collections::{BTreeMap, HashSet};

use crate::{
    Doubt, Guest, Line, MAX_PEOPLE, Result, RosterChoices, RosterError, Use,
    grid::{Grid, MAX_ROWS},
    text, too_many,
    words::{
        name::{Likeness, likeness},
        numbering,
    },
};

pub(crate) const MAX_READ_MEGABYTES: usize = 3;

/// The lines so far. It stops at far more people than a roster holds, so that the work stays bounded.
#[derive(Default)]
pub(crate) struct Account {
    pub lines: Vec<Line>,
    people: usize,
    /// Those who would come of splitting.
    alternatives: usize,
    /// Of the text that was read word by word.
    bytes: usize,
}

impl Account {
    pub fn push(&mut self, line: Line) -> Result<()> {
        self.people += line.people.len().max(usize::from(line.doubt.is_some()));
        self.alternatives += line.split.len();
        let is_read = |used: &Use| matches!(used, Use::Person | Use::Heading | Use::Unexplained);
        self.bytes += line.source.iter().filter(|(_, used)| is_read(used)).map(|(text, _)| text.len()).sum::<usize>();
        self.lines.push(line);
        if self.people > 2 * MAX_PEOPLE || self.alternatives > 6 * MAX_PEOPLE {
            return Err(too_many());
        }
        check_text_read(self.bytes)?;
        if self.lines.len() > MAX_ROWS { Err(RosterError::TooManyRows { max: MAX_ROWS }) } else { Ok(()) }
    }

    /// Sorts the lines from `start` on by their places, so that blocks side by side follow each other.
    pub fn reorder<P: Ord + Copy>(&mut self, start: usize, places: Vec<P>) {
        let mut placed: Vec<(P, Line)> = places.into_iter().zip(self.lines.drain(start..)).collect();
        placed.sort_by_key(|(place, _)| *place);
        self.lines.extend(placed.into_iter().map(|(_, line)| line));
    }

    pub fn close(mut self, grid: &Grid) -> Result<Vec<Line>> {
        let mut is_claimed = vec![false; grid.cells];
        for id in self.lines.iter_mut().flat_map(|line| std::mem::take(&mut line.claimed)) {
            is_claimed[id as usize] = true;
        }
        for row in &grid.rows {
            let mut left =
                row.cells.iter().filter(|cell| !is_claimed[cell.id as usize] && !cell.is_continued).peekable();
            if left.peek().is_some() {
                self.push(Line::of(row, left, Use::Unexplained))?;
            }
        }
        for line in &mut self.lines {
            if line.people.is_empty() {
                offer_a_name(line);
            } else if line.is_hidden {
                line.doubt = Some(Doubt::Hidden);
            }
        }
        Ok(self.lines)
    }
}

/// Names, headings and the lines of a list are read word by word, which takes far longer than other columns.
pub(crate) fn check_text_read(bytes: usize) -> Result<()> {
    if bytes > MAX_READ_MEGABYTES * 1_000_000 {
        Err(RosterError::TooMuchText { megabytes: MAX_READ_MEGABYTES })
    } else {
        Ok(())
    }
}

fn offer_a_name(line: &mut Line) {
    let texts = line.source.iter().map(|(text, _)| numbering::split(text).map_or(text.as_str(), |(_, rest)| rest));
    let best = texts.rev().max_by_key(|text| (likeness(text), text.contains(char::is_alphabetic)));
    let is_worth_offering = |text: &&str| line.doubt != Some(Doubt::NoName) || likeness(text) == Likeness::Plain;
    let name = best.filter(is_worth_offering).and_then(|text| text::line(text, text::MAX_NAME).ok().flatten());
    line.offer.get_or_insert_with(|| Guest::named("")).name = name.unwrap_or_default();
}

/// Someone who sent a form twice has the same name and staff number twice.
pub(crate) fn doubt_repeats(lines: &mut [Line]) {
    let mut seen = HashSet::new();
    for line in lines {
        let numbered = line.people.iter().filter_map(|guest| Some((guest.number.clone()?, guest.name.clone())));
        if numbered.filter(|person| !seen.insert(person.clone())).count() > 0 {
            line.raise(Doubt::Repeated);
        }
    }
}

/// Applies what the user has said of single rows.
pub(crate) fn settle(lines: &mut [Line], choices: &RosterChoices) {
    #[derive(Clone, Copy)]
    enum Choice {
        Take,
        Split,
        LeaveOut,
    }
    let given =
        [(&choices.take, Choice::Take), (&choices.split, Choice::Split), (&choices.leave_out, Choice::LeaveOut)];
    let chosen: BTreeMap<usize, Choice> =
        given.into_iter().flat_map(|(rows, choice)| rows.iter().flatten().map(move |&row| (row, choice))).collect();
    // Where blocks share a row, a choice is about those that are in doubt, if any is.
    let doubted: HashSet<usize> = lines.iter().filter(|line| line.doubt.is_some()).map(|line| line.row).collect();
    for line in lines.iter_mut().filter(|line| line.doubt.is_some() || !doubted.contains(&line.row)) {
        match chosen.get(&line.row) {
            None => continue,
            Some(Choice::LeaveOut) => {
                line.people.clear();
                line.source = vec![(line.text(), Use::LeftOut)];
            }
            Some(Choice::Split) if !line.split.is_empty() => line.people = std::mem::take(&mut line.split),
            Some(Choice::Take | Choice::Split) if line.people.is_empty() => {
                let Some(offer) = line.offer.take_if(|offer| !offer.name.is_empty()) else { continue };
                (line.people, line.source) = (vec![offer], vec![(line.text(), Use::Person)]);
            }
            Some(Choice::Take | Choice::Split) => {}
        }
        line.doubt = None;
    }
}
