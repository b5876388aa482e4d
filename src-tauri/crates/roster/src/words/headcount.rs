//! `+1`, `2人` and 带家属: a name that stands for more people than it names.

use super::{Words, fold, is_han};

const MAX_PARTY: usize = 20;

static COMPANY: Words = Words::new(
    "带 携 及家 和家 与家 +家 及夫人 及太太 及先生 一家 全家 夫妇 夫妻 伉俪 plus_one plus_1 plus_guest and_guest \
     &_guest +_guest +guest with_guest and_family &_family +_family with_family and_wife and_husband and_partner \
     and_spouse and_kids with_wife with_husband with_partner with_kids",
);
static UNITS: Words = Words::new("人 位 个 口 名 大 小 people persons person pax adults guests seats tickets");

/// The text before a headcount, and how many come besides the one named.
pub(crate) fn split(text: &str) -> Option<(&str, usize)> {
    let folded = fold(text);
    let mut previous = ' ';
    for (position, ((at, c), (own_at, _))) in folded.char_indices().zip(text.char_indices()).enumerate() {
        let rest = &folded[at..];
        let is_within_word =
            previous.is_alphanumeric() && !is_han(previous) && c.is_ascii_alphabetic() || previous.is_numeric();
        // The second character is part of a name: 陈一家, 王三人.
        let others = match c {
            _ if is_within_word => None,
            '+' | '➕' | '加' if !rest[c.len_utf8()..].trim_start().starts_with(is_han) => {
                count(&rest[c.len_utf8()..]).map(|(others, _)| others)
            }
            'x' | '×' | '*' => count(&rest[c.len_utf8()..])
                .filter(|(_, after)| !after.starts_with(char::is_alphanumeric))
                .map(|(all, _)| all.saturating_sub(1)),
            _ if position == 1 && is_han(c) => None,
            _ => party(rest).map(|all| all.saturating_sub(1)),
        };
        let has_company =
            !is_within_word && position != 1 && rest.len() > c.len_utf8() && COMPANY.begin(rest).is_some();
        if let Some(others) = others.or(has_company.then_some(1)) {
            return Some((
                text[..own_at].trim_end_matches(|c: char| "(（[,，-—:：共".contains(c) || c.is_whitespace()),
                others,
            ));
        }
        previous = c;
    }
    None
}

/// A small number at the start, and what follows it.
pub(crate) fn count(folded: &str) -> Option<(usize, &str)> {
    let folded = folded.trim_start();
    let rest = folded.trim_start_matches(|c: char| c.is_ascii_digit());
    let spelled = || {
        let first = folded.chars().next()?;
        let number = "一二三四五六七八九十".chars().position(|c| c == first).or((first == '两').then_some(1))?;
        Some((number + 1, &folded[first.len_utf8()..]))
    };
    let written = folded[..folded.len() - rest.len()].parse().ok().map(|number| (number, rest));
    written.or_else(spelled).filter(|(number, _)| *number <= MAX_PARTY)
}

/// `2人`, `两位`, `2大1小`, `3 people`.
fn party(folded: &str) -> Option<usize> {
    let (number, after) = count(folded).filter(|_| !folded.starts_with(' '))?;
    let rest = UNITS.begin(after.trim_start())?;
    let children = count(rest).filter(|(_, after)| after.starts_with('小')).map(|(children, _)| children);
    // 第1小组 and 三大队 count nobody.
    let ends_there = !rest.starts_with(char::is_alphanumeric) || rest.starts_with(['人', '参', '出']);
    (children.is_some() || ends_there && !after.starts_with(['小', '大'])).then(|| number + children.unwrap_or(0))
}
