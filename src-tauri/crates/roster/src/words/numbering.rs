//! The numbers and bullets before the entries of a list.

use super::{fold, is_han, name};

const CHINESE_NUMERALS: &str = "一二三四五六七八九十";

pub(crate) fn is_numeral(c: char) -> bool {
    c.is_numeric() || CHINESE_NUMERALS.contains(c)
}

/// The number and what follows `1.`, `2、`, `(3)`, `4 `, `⑤` or `6陈一`. Times, dates and amounts are no numbering.
pub(crate) fn split(line: &str) -> Option<(usize, &str)> {
    let line = line.trim_start_matches(['(', '（', '[', '【', '#']);
    let is_mark = |c: char| ".．。、,，)）]】:：-—\u{fe0f}\u{20e3}".contains(c) || c.is_whitespace();
    let first = line.chars().next()?;
    if let Some(number) = enclosed(first) {
        return Some((number, line[first.len_utf8()..].trim_start_matches(is_mark)));
    }
    let after = line.trim_start_matches(|c| matches!(c, '0'..='9' | '０'..='９'));
    let digits = fold(&line[..line.len() - after.len()]);
    let number = digits.parse().ok().filter(|_| digits.len() <= 5)?;
    let rest = after.trim_start_matches(is_mark);
    let mark = &after[..after.len() - rest.len()];
    let is_numbering = match mark {
        "" => rest.is_empty() || rest.starts_with(is_han) && name::begins_with_one(rest),
        // `1.1005 陈一` would be rare beside `18:30`, `9.25` and `9-25`.
        "." | "．" | ":" | "：" | "-" => !rest.starts_with(char::is_numeric),
        _ if mark.trim().is_empty() => !is_unit(rest),
        _ => true,
    };
    is_numbering.then_some((number, rest))
}

/// What makes `9 月 25 日`, `7 pm` or `2026 中秋博饼` of a number and a space.
fn is_unit(rest: &str) -> bool {
    let word = fold(rest.split(' ').next().unwrap_or_default());
    ["年", "月", "日", "点", "人", "桌", "号桌", "am", "pm", "sep", "sept", "september", "oct", "october"]
        .contains(&&*word)
        || super::clutter::is_notice(&word) && !name::begins_with_one(rest)
}

fn enclosed(c: char) -> Option<usize> {
    let sets = [
        ('①', '⑳', 1),
        ('⑴', '⒇', 1),
        ('⒈', '⒛', 1),
        ('❶', '❿', 1),
        ('➀', '➉', 1),
        ('➊', '➓', 1),
        ('㉑', '㉟', 21),
        ('㊱', '㊿', 36),
        ('🔟', '🔟', 10),
    ];
    let (first, _, value) = sets.into_iter().find(|(first, last, _)| (*first..=*last).contains(&c))?;
    Some(c as usize - first as usize + value)
}

/// What follows `一、` or `（二）`.
pub(super) fn after_chinese_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(['(', '（']);
    let rest = text.trim_start_matches(|c| CHINESE_NUMERALS.contains(c));
    rest.strip_prefix(['、', '.', '．', ')', '）']).filter(|_| rest.len() < text.len()).map(str::trim_start)
}

pub(crate) fn without_bullet(line: &str) -> &str {
    let line = line.trim_start_matches(|c: char| "-–—*•·●○◦▪■□☐☑✓✔✅>@".contains(c) || c.is_whitespace());
    after_chinese_number(line).unwrap_or(line)
}

/// A cell that only counts rows or seats: `3`, `3.`, `3号位`, `Seat 3`.
pub(crate) fn is_bare(text: &str) -> bool {
    let folded = fold(text);
    let number = ["座位", "seat", "no."].iter().find_map(|word| folded.strip_prefix(word)).unwrap_or(&folded);
    split(number.trim_end_matches(['号', '位', '座']).trim()).is_some_and(|(_, rest)| rest.is_empty())
}

/// A chat may run its numbered lines together: `1、阿公 2、阿嬷`. Gives each entry without its number.
pub(crate) fn entries(first: usize, rest: &str) -> Vec<&str> {
    let (mut entries, mut start, mut number, mut previous) = (Vec::new(), 0, first, '0');
    for (at, c) in rest.char_indices() {
        let may_begin =
            at > start && c.is_numeric() && (!previous.is_alphanumeric() || is_han(previous) || !c.is_ascii());
        let ahead = &rest[at..rest.floor_char_boundary(at + 24)];
        if may_begin
            && previous != '+'
            && let Some((next, after)) = split(ahead)
            && next == number + 1
            && after.starts_with(char::is_alphabetic)
        {
            entries.push(&rest[start..at]);
            (start, number) = (at + ahead.len() - after.len(), next);
        }
        previous = c;
    }
    entries.push(&rest[start..]);
    entries
}
