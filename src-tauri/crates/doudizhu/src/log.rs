//! A sheet from its log, in which an undo is an action too.

use serde::{Deserialize, Serialize};

use crate::{Action, DoudizhuError, Result, Scored, Settings, Sheet};

/// An action as it was judged: a play with its reading, and a booking with its score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    #[serde(flatten)]
    pub(crate) action: Action,
    /// Older logs have none, and their hands are reckoned from what was said and played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) scored: Option<Scored>,
}

impl From<Action> for Entry {
    fn from(action: Action) -> Self {
        Self { action, scored: None }
    }
}

impl Sheet {
    /// Judges each action in turn.
    pub fn replay<'a>(settings: Settings, log: impl IntoIterator<Item = &'a Action>) -> Result<Self> {
        let log: Vec<Entry> = log.into_iter().cloned().map(Entry::from).collect();
        let mut standing = Vec::new();
        log.iter().try_for_each(|entry| stand(&mut standing, entry))?;
        settings.check()?;
        let mut sheet = Self::restore(settings, &[]);
        standing.into_iter().try_for_each(|entry| sheet.apply(&entry.action))?;
        Ok(sheet)
    }

    /// Judges nothing, so a stored sheet opens whatever the rules have since become.
    pub fn restore(settings: Settings, log: &[Entry]) -> Self {
        let mut standing = Vec::new();
        for entry in log {
            stand(&mut standing, entry).ok();
        }
        let mut sheet = Self { settings: settings.tidied(), ..Self::default() };
        standing.into_iter().for_each(|entry| sheet.enter(entry));
        sheet
    }
}

/// Adds an entry to those that stand, or takes one back for an undo. A look at the history is no step. And an
/// undo never stops in the settling stage, whose timer would only book the hand again.
fn stand<'a>(standing: &mut Vec<&'a Entry>, entry: &'a Entry) -> Result<()> {
    if entry.action != Action::Undo {
        standing.push(entry);
        return Ok(());
    }
    while standing.pop_if(|last| matches!(last.action, Action::OpenHistory | Action::CloseHistory)).is_some() {}
    standing.pop().ok_or(DoudizhuError::NoStepToUndo)?;
    standing.pop_if(|last| last.action == Action::Settle);
    Ok(())
}
