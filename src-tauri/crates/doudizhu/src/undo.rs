//! A sheet from its log, in which an undo is an action too.

use crate::{Action, DoudizhuError, Result, Settings, Sheet};

impl Sheet {
    pub fn replay<'a>(settings: Settings, log: impl IntoIterator<Item = &'a Action>) -> Result<Self> {
        let mut standing: Vec<&Action> = Vec::new();
        for action in log {
            match action {
                Action::Undo => take_back(&mut standing)?,
                action => standing.push(action),
            }
        }
        let mut sheet = Self { settings: settings.checked()?, ..Self::default() };
        standing.into_iter().try_for_each(|action| sheet.apply(action))?;
        Ok(sheet)
    }
}

/// A look at the history is no step. And an undo never stops in the settling stage, whose timer
/// would only book the hand again.
fn take_back(standing: &mut Vec<&Action>) -> Result<()> {
    while standing.pop_if(|last| matches!(last, Action::OpenHistory | Action::CloseHistory)).is_some() {}
    standing.pop().ok_or(DoudizhuError::NoStepToUndo)?;
    standing.pop_if(|last| **last == Action::Settle);
    Ok(())
}
