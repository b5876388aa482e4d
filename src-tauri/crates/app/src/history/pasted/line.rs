//! A line of a notes file, such as "2006年 阿公 五子登科 台风天" or "Uncle Ben, 2007, 4 4 4 4 1 1".

use std::ops::Range;

use super::{PastYear, is_date, table};
use crate::play::RememberedThrow;

/// Between cells. A space is only maybe that.
const MARKS: [char; 12] = [',', '，', '、', ';', '；', '|', '\t', ':', '：', '—', '–', '。'];
const OPENING: [char; 3] = ['(', '（', '【'];
const CLOSING: [char; 3] = [')', '）', '】'];
const LONGEST_DATE: usize = 28;
/// A name and six spaced faces.
const MOST_WORDS_IN_THROW: usize = 10;
/// Dates and throws are looked for only so far into a line.
const MOST_WORDS: usize = 24;

fn is_gap(c: char) -> bool {
    c.is_whitespace() || MARKS.contains(&c)
}

fn trimmed(text: &str) -> &str {
    text.trim_start_matches(|c| is_gap(c) || c == '-').trim_end_matches(|c| c != '。' && is_gap(c))
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut start = 0;
    let pieces = text.split_inclusive(is_gap).map(|piece| {
        let word = start..start + piece.trim_end_matches(is_gap).len();
        start += piece.len();
        word
    });
    pieces.filter(|word| !matches!(&text[word.clone()], "" | "-")).take(MOST_WORDS).collect()
}

pub(super) fn is_heading(line: &str) -> bool {
    table::is_heading(&line.split(is_gap).collect::<Vec<_>>())
}

pub(super) fn read(line: &str) -> PastYear {
    let line = &without_brackets_round_a_throw(line);
    let line = without_bullet(line.trim());
    let date = find_date(line).unwrap_or(0..0);
    let (before, after) = (trimmed(&line[..date.start]), trimmed(&line[date.end..]));
    let rest = if before.is_empty() { after.to_owned() } else { format!("{before}, {after}") };
    let rest = without_label(&rest);

    let (throw_before, rest) = split_throw(rest);
    let (name, rest) = split_name(rest);
    // A remark in brackets is no part of a name.
    let (name, remark) = name.split_at(name.find(OPENING).unwrap_or(name.len()));
    let rest = format!("{remark}{rest}");
    let (throw, note) = if throw_before.is_empty() { split_throw(&rest) } else { (throw_before, rest.as_str()) };
    let [date, name, throw, note] = [&line[date], name, throw, note].map(|cell| trimmed(cell).to_owned());
    PastYear { date, name, person_id: None, throw, note }
}

/// "阿公（五子登科）" is a name and a throw.
fn without_brackets_round_a_throw(line: &str) -> String {
    let parts = line.split_once(OPENING).and_then(|(before, rest)| Some((before, rest.split_once(CLOSING)?)));
    match parts {
        Some((before, (inside, after))) if split_throw(inside).1.trim().is_empty() => {
            format!("{before}, {inside}, {after}")
        }
        _ => line.to_owned(),
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let text = trimmed(text);
    let words = words(text);
    let count = (1..words.len()).find(|&next| ends_name(text, &words, next)).unwrap_or(words.len());
    text.split_at(words[..count].last().map_or(0, |word| word.end))
}

fn split_throw(text: &str) -> (&str, &str) {
    text.split_at(end_of_throw(text, &words(text)).unwrap_or(0))
}

/// "- " and "12. " only count the lines.
fn without_bullet(line: &str) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_count = (1..=2).contains(&(line.len() - after_number.len()));
    let numbered = [". ", "、", ") ", "）"].iter().find_map(|mark| after_number.strip_prefix(mark));
    numbered.filter(|_| is_count).unwrap_or(line).trim_start_matches(['-', '*', '•', ' '])
}

/// "状元：阿公" names 阿公.
fn without_label(text: &str) -> &str {
    let labelled = ["状元", "狀元"].iter().find_map(|label| text.strip_prefix(label));
    labelled.filter(|rest| rest.starts_with(is_gap)).map_or(text, trimmed)
}

/// The longest date that starts a word, or else a first word that was meant as one.
fn find_date(line: &str) -> Option<Range<usize>> {
    let words = words(line);
    let is_cut = |end: usize| {
        let mut rest = line[end..].chars();
        let is_digit = |c: Option<char>| c.is_some_and(char::is_numeric);
        match rest.next() {
            Some('/' | '-' | '.' | '／' | '－') => is_digit(rest.next()),
            next => is_digit(next) || next.is_some_and(|c| c.is_ascii_alphabetic() || "年月日".contains(c)),
        }
    };
    let longest_from = |start: usize| {
        let ends = line[start..].char_indices().take(LONGEST_DATE).map(|(at, c)| start + at + c.len_utf8());
        let is_whole =
            |end: usize| !line[..end].ends_with(is_gap) && !is_cut(end) && !runs_into_faces(line, start..end);
        ends.filter(|&end| is_whole(end) && is_date(&line[start..end])).last().map(|end| start..end)
    };
    let first = words.first()?;
    let misspelt = line.starts_with(char::is_numeric).then(|| first.clone());
    longest_from(first.start).or(misspelt).or_else(|| words.iter().find_map(|word| longest_from(word.start)))
}

/// "2006 4 4" is no date if " 4 4 1 1" follows.
fn runs_into_faces(line: &str, date: Range<usize>) -> bool {
    let is_face =
        |word: Option<&str>| word.is_some_and(|word| word.chars().count() == 1 && word.starts_with(char::is_numeric));
    let next = line[date.end..].split(is_gap).find(|word| !word.is_empty());
    is_face(line[date].rsplit(is_gap).next()) && next.is_some_and(|word| word.chars().all(|c| c.is_ascii_digit()))
}

/// A Chinese name holds no space, unless one pads it to the width of three characters.
fn ends_name(text: &str, words: &[Range<usize>], next: usize) -> bool {
    let (name, gap) = (&text[..words[next - 1].end], &text[words[next - 1].end..words[next].start]);
    let is_chinese = name.chars().filter(|&c| c > '\u{2e7f}' && !c.is_whitespace()).count() > 1;
    gap != " " && gap != "\u{3000}" || is_chinese || end_of_throw(text, &words[next..]).is_some()
}

/// Where the throw that starts with these words ends, if they start one.
fn end_of_throw(text: &str, words: &[Range<usize>]) -> Option<usize> {
    let start = words.first()?.start;
    let ends: Vec<usize> = words.iter().take(MOST_WORDS_IN_THROW).map(|word| word.end).collect();
    let is_throw = |end: usize| matches!(RememberedThrow::read(Default::default(), &text[start..end]), Ok(Some(_)));
    let misspelt = || ends.first().filter(|&&end| RememberedThrow::resembles(&text[start..end]));
    ends.iter().rfind(|&&end| is_throw(end)).or_else(misspelt).copied()
}
