//! Checks on what users type. Text is stored as text and escaped only where it is shown.

use bobing_roster::text::{self, MAX_NAME, TextError};
pub(crate) use bobing_roster::text::{isolate, tidy, unmarked, width};

use crate::{Error, Result};

const MAX_TITLE: usize = 80;

/// A trimmed name, or `None` for a blank one.
pub(crate) fn name(text: &str) -> Result<Option<String>> {
    line(text, MAX_NAME)
}

pub(crate) fn title(text: Option<&str>) -> Result<Option<String>> {
    line(text.unwrap_or_default(), MAX_TITLE)
}

pub(crate) fn line(text: &str, max: usize) -> Result<Option<String>> {
    let quoted = || unmarked(&tidy(text));
    text::line(text, max).map_err(|error| match error {
        TextError::TooLong => Error::TextTooLong { text: quoted().chars().take(12).chain(['…']).collect(), max },
        _ => Error::ControlCharacter { text: quoted() },
    })
}
