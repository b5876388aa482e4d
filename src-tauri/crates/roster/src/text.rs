//! What counts as a name, whether it is typed or read from a file.

use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_segmentation::UnicodeSegmentation;

pub use crate::direction::{isolate, unmarked};

/// In characters as people see them.
pub const MAX_NAME: usize = 40;
/// Room for the longest emoji, but not for an endless pile of combining marks.
const MAX_BYTES_PER_CHARACTER: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    #[error("the text is too long")]
    TooLong,
    #[error("the text holds a control character")]
    ControlCharacter,
}

/// Unicode's default-ignorable characters, which include the Hangul fillers, and the empty Braille cell.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
        | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Trims, and composes accents so that a name typed on any system matches itself. Text of which nothing would show
/// becomes empty; beside anything visible, joiners and selectors stay, as emoji and some scripts need them.
pub fn tidy(text: &str) -> String {
    if text.chars().all(|c| c.is_whitespace() || is_invisible(c)) {
        return String::new();
    }
    let trimmed = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    // Composing would swap a compatibility ideograph for another form, and people care which is theirs.
    let has_variant_form = trimmed.chars().any(|c| matches!(c, '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}'));
    if has_variant_form || is_nfc(trimmed) { trimmed.to_owned() } else { trimmed.nfc().collect() }
}

/// [`tidy`], without the marks that chats put around and inside names. Joiners and selectors are part of the writing,
/// and a right-to-left override changes what is seen, so those stay.
pub(crate) fn clean(text: &str) -> String {
    let is_chat_mark = |c: char| {
        matches!(c,
            '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202d}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{feff}')
    };
    if text.contains(is_chat_mark) { tidy(&text.replace(is_chat_mark, "")) } else { tidy(text) }
}

/// Roughly how wide text is set, counting a Chinese character as two letters.
pub fn width(text: &str) -> u32 {
    text.chars().map(|c| if c > '\u{2e7f}' { 2 } else { 1 }).sum()
}

/// One tidy line of at most `max` characters, or `None` for a blank one.
pub fn line(text: &str, max: usize) -> Result<Option<String>, TextError> {
    let text = tidy(text);
    if text.len() > max * MAX_BYTES_PER_CHARACTER || text.graphemes(true).count() > max {
        return Err(TextError::TooLong);
    }
    if text.chars().any(char::is_control) {
        return Err(TextError::ControlCharacter);
    }
    Ok(Some(text).filter(|text| !text.is_empty()))
}
