//! Cutting an entry wherever one person or detail may end and the next begin.

use super::{Commas, Setting};
use crate::{
    MAX_PEOPLE,
    words::{
        clutter, fold, is_han, label,
        name::{self, Likeness},
    },
};

/// What stands before a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// The start, or what only ever parts people: 、 or ;.
    List,
    /// `,`, which is also in "Tan, Dos".
    Comma,
    /// ， / & a tab, a space or a new line, after which may come a person or a remark.
    Pause,
    /// A dash or a bracket, after which comes something about the same person.
    Aside,
}

const MAX_PARTS: usize = 3 * MAX_PEOPLE;

pub(super) fn parts(text: &str, setting: Setting) -> Vec<(Mark, String)> {
    if setting.is_cell && setting.commas != Commas::PartPeople && is_foreign_name(text) {
        return vec![(Mark::List, text.split_whitespace().collect::<Vec<_>>().join(" "))];
    }
    let (mut parts, mut start, mut mark) = (Vec::new(), 0, Mark::List);
    let mut at = 0;
    while let Some(c) = text[at..].chars().next().filter(|_| parts.len() < MAX_PARTS) {
        let (before, after) = (&text[start..at], &text[at + c.len_utf8()..]);
        if let Some((inner, length)) = bracketed(c, after) {
            let end = at + c.len_utf8() + length;
            if before.trim_end().is_empty() || !is_part_of_name(inner, setting.is_cell) {
                push_words(&mut parts, mark, before);
                push_words(&mut parts, Mark::Aside, inner);
                (start, mark) = (end, Mark::Pause);
            }
            at = end;
        } else if let Some((next, length)) = mark_at(before, c, after) {
            push_words(&mut parts, mark, before);
            // Of two marks in a row, the plainer counts.
            let keeps_mark = mark == Mark::List && before.trim_end().is_empty();
            (at, mark) = (at + length, if keeps_mark { mark } else { next });
            start = at;
        } else {
            at += c.len_utf8();
        }
    }
    push_words(&mut parts, mark, &text[start..]);
    parts
}

/// 山田 太郎 has two words, and neither is a Chinese name.
fn is_foreign_name(text: &str) -> bool {
    let is_word = |word: &str| word.chars().all(is_han) && name::likeness(word) == Likeness::Possible;
    text.split_once([' ', '\u{3000}'])
        .is_some_and(|(first, last)| text.chars().count() > 3 && is_word(first) && is_word(last))
}

/// What is between brackets, and its length with the closing one.
fn bracketed(opening: char, after: &str) -> Option<(&str, usize)> {
    if !"(（【[".contains(opening) {
        return None;
    }
    let (end, closing) = after.char_indices().take(60).find(|&(_, c)| ")）】]".contains(c))?;
    Some((&after[..end], end + closing.len_utf8()))
}

/// 张伟（大） and Robert (Bob) are how those people are told apart.
fn is_part_of_name(inner: &str, keeps_groups: bool) -> bool {
    let is_nickname = inner.starts_with(char::is_uppercase) && name::likeness(inner) == Likeness::Possible;
    let is_group = matches!(label::of(inner), Some(label::Label::Group(_)));
    inner.chars().count() == 1 && !"素代替假".contains(inner) || is_nickname || keeps_groups && is_group
}

/// The mark that `c` begins, and its length.
fn mark_at(before: &str, c: char, after: &str) -> Option<(Mark, usize)> {
    let neighbours = [before.chars().next_back(), after.chars().next()].map(|c| c.unwrap_or(' '));
    let is_spaced = neighbours.iter().all(|c| c.is_whitespace());
    let is_by_han = neighbours.into_iter().any(is_han);
    let mark = match c {
        '、' | ';' | '；' | '。' => Mark::List,
        ',' => Mark::Comma,
        '，' | '\t' | '\n' | '|' | '｜' => Mark::Pause,
        '&' | '＆' | '+' | '＋' if is_spaced && !after.trim_start().starts_with(char::is_numeric) => Mark::Pause,
        '&' | '＆' | '+' | '＋' if is_han(neighbours[1]) => Mark::Pause,
        // Not the one in "Raj s/o Kumar".
        '/' | '／' if is_spaced || is_by_han => Mark::Pause,
        '/' if [before.chars().rev().nth(1), after.chars().nth(1), Some(neighbours[0])]
            .iter()
            .all(|c| c.is_some_and(char::is_alphabetic)) =>
        {
            Mark::Pause
        }
        '-' | '－' | '—' | '–' | '_' | '~'
            if is_spaced || neighbours[0] != c && after.trim_start_matches(c).starts_with(is_han) =>
        {
            Mark::Aside
        }
        '-' | '_' if is_by_han && after.chars().take(3).filter(char::is_ascii_digit).count() == 3 => Mark::Aside,
        ' ' if after.starts_with("and ") => return Some((Mark::Pause, " and ".len())),
        '和' | '与' | '與' | '跟' if is_two_names(before, after) => Mark::Pause,
        _ => return None,
    };
    Some((mark, c.len_utf8()))
}

fn is_two_names(before: &str, after: &str) -> bool {
    let next: String = after.chars().take(3).collect();
    before.len() <= 12 && name::likeness(before) == Likeness::Plain && name::begins_with_one(&next)
}

/// Spaces part Chinese names and details, but not the words of a name in an alphabet.
fn push_words(parts: &mut Vec<(Mark, String)>, mut mark: Mark, text: &str) {
    let text = without_tick(text.trim()).trim_matches(['"', '“', '”']).trim_start_matches('@');
    if text.is_empty() {
        return;
    }
    let is_in_columns =
        text.contains("  ") && text.split("  ").all(|column| column.is_empty() || column.trim().contains(' '));
    for column in text.split(if is_in_columns { "  " } else { "\n" }) {
        let mut piece = String::new();
        for word in unpadded(column) {
            let (word, detail) = apart_from_detail(word.trim_start_matches('@'));
            for word in [word, detail].into_iter().filter(|word| !word.is_empty()) {
                if !piece.is_empty() && begins_anew(&piece, word) {
                    parts.push((mark, std::mem::take(&mut piece)));
                    mark = Mark::Pause;
                }
                piece.extend([if piece.is_empty() { "" } else { " " }, word]);
            }
        }
        if !piece.is_empty() && parts.len() <= MAX_PARTS {
            parts.push((mark, piece));
            mark = Mark::Pause;
        }
        if parts.len() > MAX_PARTS {
            return;
        }
    }
}

/// A tick or a raised hand after a name says "count me in". Other emoji may be part of a nickname.
fn without_tick(text: &str) -> &str {
    let is_tick = |c: char| "✅✔✓√☑🙋✋👍👌🆗🙏".contains(c);
    let is_modifier = |c: char| matches!(c, ' ' | '\u{200d}' | '\u{fe0f}' | '♀' | '♂' | '🏻'..='🏿');
    let name = text.trim_end_matches(|c| is_tick(c) || is_modifier(c));
    let is_ticked = text[name.len()..].trim_start().starts_with(is_tick) && name.contains(char::is_alphabetic);
    if is_ticked { name } else { text }
}

/// The words, without the space that pads a two-character Chinese name.
fn unpadded(text: &str) -> Vec<String> {
    let is_single = |word: &str| word.chars().count() == 1 && crate::text::width(word) == 2;
    let all: Vec<&str> = text.split_whitespace().take(MAX_PARTS).collect();
    let spans = all.chunk_by(|one, next| is_single(one) && is_single(next));
    let words = spans.flat_map(|span| match span.len() {
        3 if name::is_family_name(&fold(span[0])) => vec![span.join(" ")],
        2 => vec![span.concat()],
        _ if span.len() % 2 == 0 && span.iter().step_by(2).all(|first| name::is_family_name(&fold(first))) => {
            span.chunks(2).map(<[_]>::concat).collect()
        }
        _ => span.iter().map(|&word| word.to_owned()).collect(),
    });
    words.collect()
}

/// A telephone number or a department may touch a Chinese name without a space.
fn apart_from_detail(word: &str) -> (&str, &str) {
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    if name.ends_with(is_han) && word.len() - name.len() >= 10 {
        word.split_at(name.len())
    } else {
        label::after_name(word).or_else(|| label::before_name(word)).unwrap_or((word, ""))
    }
}

fn begins_anew(piece: &str, word: &str) -> bool {
    if piece.len() > 400 {
        return true;
    }
    let is_label = |text: &str| label::of(text).is_some();
    let (follows_han, is_han_word) = (piece.contains(is_han), word.contains(is_han));
    let is_detail = |text: &str| name::is_contact(text) || name::is_staff_number(text);
    if !is_han_word {
        let is_remark = follows_han && clutter::is_prose(word);
        return is_detail(piece) && !word.starts_with(char::is_numeric)
            || name::is_contact(word)
            || is_remark
            || follows_han && is_label(piece)
            || follows_han
                && (is_label(word) || name::is_staff_number(word) && name::likeness(piece) == Likeness::Plain);
    }
    // 陈 一舟 and 欧阳 四喆 are one name.
    if name::is_family_name(&fold(piece)) && word.chars().count() <= 2 {
        return false;
    }
    follows_han || is_detail(piece) || is_label(word) || clutter::is_prose(word)
}
