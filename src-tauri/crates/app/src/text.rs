//! Checks on what users type. Text is stored as text and escaped only where it is shown.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Error, Result};

const MAX_NAME: usize = 40;
const MAX_TITLE: usize = 80;
/// Room for the longest emoji, but not for an endless pile of combining marks.
const MAX_BYTES_PER_CHARACTER: usize = 40;

/// A trimmed name, or `None` for a blank one.
pub(crate) fn name(text: &str) -> Result<Option<String>> {
    line(text, MAX_NAME)
}

pub(crate) fn title(text: Option<&str>) -> Result<Option<String>> {
    line(text.unwrap_or_default(), MAX_TITLE)
}

/// Trims, and composes accents so that a name typed on any system matches itself.
pub(crate) fn tidy(text: &str) -> String {
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    // Composing would swap a compatibility ideograph for another form, and people care which is theirs.
    let has_variant_form = trimmed.chars().any(|c| matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}'));
    if has_variant_form { trimmed.to_owned() } else { trimmed.nfc().collect() }
}

/// Roughly how wide text is set, counting a Chinese character as two letters.
pub(crate) fn width(text: &str) -> u32 {
    text.chars().map(|c| if c > '\u{2e7f}' { 2 } else { 1 }).sum()
}

fn line(text: &str, max: usize) -> Result<Option<String>> {
    let text = tidy(text);
    if text.len() > max * MAX_BYTES_PER_CHARACTER || text.graphemes(true).count() > max {
        return Err(Error::TextTooLong { text: text.chars().take(12).chain(['…']).collect(), max });
    }
    if text.chars().any(char::is_control) {
        return Err(Error::ControlCharacter { text });
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}
