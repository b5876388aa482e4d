//! Keeps what users type from reordering the text around it. `ui/core/bidi.js` does the same on screen.

const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';
const PARAGRAPH: char = '\u{2029}';

fn is_override(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}')
}

fn is_isolate_mark(c: char) -> bool {
    matches!(c, '\u{2066}'..=CLOSE)
}

fn is_right_to_left(c: char) -> bool {
    matches!(c,
        '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
        | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// Wraps text in a Unicode isolate that it cannot break out of. Text that could reorder nothing stays as it is.
pub fn isolate(text: &str) -> String {
    if !text.chars().any(|c| is_right_to_left(c) || is_override(c) || is_isolate_mark(c) || c == PARAGRAPH) {
        return text.to_owned();
    }
    let (mut isolated, mut depth) = (String::from(OPEN), 0);
    for c in text.chars().filter(|&c| !is_override(c)) {
        match c {
            CLOSE if depth == 0 => continue,
            CLOSE => depth -= 1,
            _ if is_isolate_mark(c) => depth += 1,
            _ => {}
        }
        isolated.push(if c == PARAGRAPH { ' ' } else { c });
    }
    isolated.extend(std::iter::repeat_n(CLOSE, depth + 1));
    isolated
}

/// Text without direction overrides and isolates, for where marks do not belong, such as a spreadsheet's cell.
pub fn unmarked(text: &str) -> String {
    text.chars().filter(|&c| !is_override(c) && !is_isolate_mark(c)).collect()
}
