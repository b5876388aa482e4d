//! A champion's throw as people remember it: by its faces, its name, or both.

use bobing_rules::{Dice, Level, Reward, RuleSet};
use unicode_normalization::UnicodeNormalization;

use super::Game;
use crate::{Error, Result};

/// What else each level is called, as [`squeezed`] leaves it.
#[rustfmt::skip]
const NAMES: [(&str, &[&str]); 7] = [
    ("chajinhua", &["插金花", "topscholaringoldflowers", "fourred4sandtwo1s"]),
    ("liubeihong", &["六杯红", "六抔红", "六勃红", "六红", "满堂红", "sixcupsofred", "sixred4s"]),
    ("biandijin", &["遍地锦", "brocadeeverywhere", "six1s"]),
    ("liubohei", &["六勃黑", "六杯黑", "六抔黑", "六黑", "sixdarkdice", "sixalike"]),
    ("wuwang", &["五王", "五红", "wuhong", "fivekings", "fivered4s"]),
    ("wuzi", &["五子登科", "五子", "wuzidengke", "fivesonssucceed", "fivealike"]),
    ("sihong", &["四红", "四点红", "fourred4s"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RememberedThrow {
    pub(crate) level: Level,
    /// `None` where the name leaves the faces open.
    pub(crate) dice: Option<Dice>,
}

impl RememberedThrow {
    /// `None` for a blank. Faces are read whatever they are worth.
    pub(crate) fn read(rules: RuleSet, text: &str) -> Result<Option<Self>> {
        let words = squeezed(text);
        if words.is_empty() {
            return Ok(None);
        }
        if let Some(named) = Self::named(rules, &words) {
            return Ok(Some(named));
        }
        let name = words.trim_matches(|c: char| c.is_ascii_digit());
        let of_faces =
            |faces: &str| faces.parse().map(|dice| Self { level: rules.rank(dice).level(), dice: Some(dice) });
        match Self::named(rules, name) {
            Some(named) => {
                let thrown = of_faces(&words.replace(name, ""))?;
                let fits = thrown.level == named.level;
                fits.then_some(Some(thrown)).ok_or_else(|| Error::ThrowMismatch { text: text.trim().to_owned() })
            }
            None if is_faces(&words) => Ok(Some(of_faces(&words.chars().map(face).collect::<String>())?)),
            None => Err(Error::UnknownThrow { text: text.trim().to_owned() }),
        }
    }

    pub(crate) fn of(game: &Game) -> Option<Self> {
        let holder = game.zhuangyuan.as_ref()?;
        Some(Self { level: holder.level?, dice: holder.dice })
    }

    /// Whether the text seems meant as a throw, though it may be misspelt.
    pub(crate) fn resembles(text: &str) -> bool {
        let words = squeezed(text);
        let starts_with_name = NAMES.iter().flat_map(|(_, names)| *names).any(|&name| words.starts_with(name));
        let is_digits = words.len() > 4 && words.bytes().all(|byte| byte.is_ascii_digit());
        starts_with_name || is_digits || matches!(Self::read(RuleSet::default(), text), Ok(Some(_)))
    }

    pub(crate) fn check_wins_title(self, rules: RuleSet) -> Result<Self> {
        match self.dice.filter(|_| rules.reward(self.level) != Some(Reward::Zhuangyuan)) {
            Some(dice) => Err(Error::NotATitleThrow { dice: dice.to_string() }),
            None => Ok(self),
        }
    }

    fn named(rules: RuleSet, words: &str) -> Option<Self> {
        let words = ["状元", "zhuangyuan"].iter().find_map(|title| words.strip_prefix(title)).unwrap_or(words);
        let (key, _) = NAMES.iter().find(|(key, names)| *key == words || names.contains(&words))?;
        let row = rules.levels().iter().find(|row| row.name == *key)?;
        let sorted = |dice: Dice| {
            let mut faces = dice.faces();
            faces.sort_unstable();
            faces
        };
        // 插金花 has 15 orders, and six alike only one.
        let has_one_throw = row.count == 1 || sorted(row.example) == [1, 1, 4, 4, 4, 4];
        Some(Self { level: row.level, dice: has_one_throw.then_some(row.example) })
    }
}

/// Without spaces, marks, tones, capitals or traditional forms.
fn squeezed(text: &str) -> String {
    let plain = |c: char| match c {
        '紅' => '红',
        '錦' => '锦',
        '狀' => '状',
        '點' => '点',
        '滿' => '满',
        '⚀'..='⚅' => char::from(b'1' + (c as u32 - '⚀' as u32) as u8),
        _ => c,
    };
    text.nfkd().map(plain).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn face(c: char) -> char {
    "一二三四五六".chars().position(|numeral| numeral == c).map_or(c, |index| char::from(b'1' + index as u8))
}

/// Mostly digits, so that a slip in them is told as one.
fn is_faces(words: &str) -> bool {
    2 * words.chars().filter(|&c| face(c).is_ascii_digit()).count() > words.chars().count()
}
