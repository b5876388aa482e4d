//! A table's recent past, for a phone that may have missed some of it.

use bobing_rules::Log;

use super::{LogEntry, Outcome, Table};
use crate::Result;

impl Table {
    /// The log as it was at an earlier revision.
    pub(crate) fn log_at(&self, revision: u32) -> Result<Log> {
        let start = self.log.standing().next().map_or(self.log.game(), |(_, before, _)| before);
        let mut log = Log::new(start.clone());
        for event in self.events.iter().take(revision as usize) {
            if event.follows { log.follow_with(event.step)? } else { log.take(event.step)? }
        }
        Ok(log)
    }

    /// What has come to stand since a revision, oldest first, and how much of what stood then has been undone.
    pub(crate) fn changes_since(&self, revision: u32) -> Result<(Vec<LogEntry>, usize)> {
        let kept = self.log.standing().filter(|&(index, ..)| index < revision as usize).count();
        let added = self.entries(self.log.standing().len() - kept).map(|(entry, ..)| entry).collect();
        Ok((added, self.log_at(revision)?.standing().len() - kept))
    }

    /// The latest throws first, without the blanks before a noted winner, and how many of them undos would
    /// take back before they met anything else.
    pub(crate) fn latest_noted(&self, most: usize) -> (Vec<Outcome>, usize) {
        let (mut throws, mut noted, mut undoable) = (self.latest_throws(), Vec::new(), 0);
        let (mut is_followed, mut is_covered) = (false, false);
        for event in self.log.standing().rev().map(|(index, ..)| self.events[index]) {
            is_covered |= !event.is_throw();
            if let Some(throw) = event.is_throw().then(|| throws.next()).flatten().filter(|_| !is_followed) {
                noted.push(throw);
                undoable += usize::from(!is_covered);
            }
            is_followed = event.follows;
            if noted.len() == most {
                break;
            }
        }
        (noted, undoable)
    }
}
