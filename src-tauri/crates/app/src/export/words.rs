//! The UI's own Fluent messages, for documents.

use std::str::FromStr;

use bobing_rules::{Dice, Tier};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Deserialize;
use ts_rs::TS;

use super::spreadsheet::Cell;
use crate::{Error, Result, calendar, play::Game, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[non_exhaustive]
pub enum Language {
    #[serde(rename = "zh-Hans")]
    Simplified,
    #[serde(rename = "zh-Hant")]
    Traditional,
    #[serde(rename = "en")]
    English,
}

macro_rules! messages {
    ($tag:literal) => {
        ($tag, messages!($tag, "common", "bobing", "customs", "paper", "doudizhu", "album"))
    };
    ($tag:literal, $($file:literal),+) => {
        concat!($(include_str!(concat!("../../../../../ui/locales/", $tag, "/", $file, ".ftl")), "\n"),+)
    };
}

impl Language {
    /// The language nearest to the system's.
    pub fn of_system() -> Self {
        sys_locale::get_locale().and_then(|tag| tag.parse().ok()).unwrap_or(Self::English)
    }

    /// One of the app's common messages, for when there is no page to show it.
    pub fn message(self, id: &str) -> String {
        Words::new(self).get(id)
    }

    pub(crate) fn tag(self) -> &'static str {
        self.messages().0
    }

    fn messages(self) -> (&'static str, &'static str) {
        match self {
            Self::Simplified => messages!("zh-Hans"),
            Self::Traditional => messages!("zh-Hant"),
            Self::English => messages!("en"),
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self> {
        match tag.to_lowercase().split(['-', '_']).collect::<Vec<_>>()[..] {
            ["zh" | "nan" | "yue" | "hak" | "cmn", "hant" | "tw" | "hk" | "mo", ..] => Ok(Self::Traditional),
            ["zh" | "nan" | "yue" | "hak" | "cmn", ..] => Ok(Self::Simplified),
            ["en", ..] => Ok(Self::English),
            _ => Err(Error::bad_request("the language is zh-Hans, zh-Hant or en")),
        }
    }
}

/// Whether a level does not play for the title.
fn is_ordinary(level: &str) -> bool {
    level == "nothing" || Tier::ALL.iter().any(|tier| tier.key() == level)
}

pub(crate) struct Words(FluentBundle<FluentResource>);

impl Words {
    pub(crate) fn new(language: Language) -> Self {
        let (tag, source) = language.messages();
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // Fluent's own isolates go round every number too, and an unmatched mark in a name escapes them.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
        Self(bundle)
    }

    pub(crate) fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    /// A message, or one of its attributes as `id.attribute`. A missing one shows in ⟦brackets⟧.
    pub(crate) fn with<'a, const N: usize>(&self, id: &str, values: [(&'a str, FluentValue<'a>); N]) -> String {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => {
                self.0.get_message(id).and_then(|message| Some(message.get_attribute(attribute)?.value()))
            }
            None => self.0.get_message(id).and_then(|message| message.value()),
        };
        let isolated = values.map(|(name, value)| match value {
            FluentValue::String(own) => (name, text::isolate(&own).into()),
            _ => (name, value),
        });
        let (arguments, mut errors) = (FluentArgs::from_iter(isolated), Vec::new());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned());
        text.filter(|_| errors.is_empty()).unwrap_or_else(|| format!("⟦{id}⟧"))
    }

    /// The rule set's own `<kind>-<rules>-<name>` message if it has one, or else `<kind>-<name>`.
    pub(crate) fn under(&self, rules: &str, kind: &str, name: &str) -> String {
        Some(self.get(&format!("{kind}-{rules}-{name}")))
            .filter(|own| !own.starts_with('⟦'))
            .unwrap_or_else(|| self.get(&format!("{kind}-{name}")))
    }

    /// "One red 4"; empty where a tier's name says it.
    pub(crate) fn meaning(&self, rules: &str, tier: Tier) -> String {
        self.under(rules, "tier", &format!("{}.meaning", tier.key()))
    }

    /// A throw by what a contest's last round compares: its level, then its sum.
    pub(crate) fn ranked_throw(&self, rules: &str, level: &str, dice: Dice) -> String {
        let points = ("points", dice.faces().iter().sum::<u8>().into());
        match level {
            "nothing" => self.with("throw-points", [points]),
            _ => self.with("throw-level-points", [("level", self.under(rules, "level", level).into()), points]),
        }
    }

    /// What a title is held with, which after a contest's last round may be any throw.
    pub(crate) fn title_throw(&self, rules: &str, level: &str, dice: Dice) -> String {
        let throw = self.placed_throw(rules, level, dice);
        if is_ordinary(level) { self.with("throw-best", [("throw", throw.into())]) } else { throw }
    }

    /// What a place in a ranked game was earned with.
    pub(crate) fn placed_throw(&self, rules: &str, level: &str, dice: Dice) -> String {
        if is_ordinary(level) { self.ranked_throw(rules, level, dice) } else { self.under(rules, "level", level) }
    }

    /// Their names, if there are any.
    pub(crate) fn customs(&self, customs: &[&str]) -> Option<String> {
        let names: Vec<String> = customs.iter().map(|name| self.get(&format!("custom-{name}"))).collect();
        (!names.is_empty()).then(|| names.join(&self.get("list-semicolon")))
    }

    /// "Table 3" for a table named by its number.
    pub(crate) fn table(&self, name: &str) -> String {
        if name.parse::<u32>().is_ok() {
            self.with("table-numbered", [("number", name.into())])
        } else {
            text::isolate(name)
        }
    }

    pub(crate) fn title(&self, game: &Game) -> String {
        let place = game
            .banquet
            .as_ref()
            .map(|place| place.table.as_deref().map_or_else(|| self.get("banquet-final"), |name| self.table(name)));
        [game.title.as_deref().map_or_else(|| self.get("paper-untitled"), text::isolate)]
            .into_iter()
            .chain(place)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub(crate) fn headings(&self, ids: &[&str]) -> Vec<Cell> {
        ids.iter().map(|id| Cell::Heading(self.get(id))).collect()
    }

    pub(crate) fn player(&self, game: &Game, seat: usize) -> String {
        let all: Vec<_> = game.players.iter().map(|player| (player.name.as_str(), player.unnamed)).collect();
        self.name_among(&all, seat)
    }

    /// `all` has each seat's name, and whether that is a numbered default.
    pub(crate) fn name_among(&self, all: &[(&str, bool)], seat: usize) -> String {
        let ((own, unnamed), number) = (all[seat], ("number", (seat + 1).into()));
        match all.iter().filter(|(other, _)| *other == own).count() {
            _ if unnamed || text::tidy(own).is_empty() => self.with("player-default", [number]),
            1 => text::isolate(own),
            _ => self.with("player-namesake", [("name", own.into()), number]),
        }
    }

    /// The year alone, where the day is not known.
    pub(crate) fn game_date(&self, game: &Game) -> Result<String> {
        match game.played_on.split_once('-').filter(|_| game.year_only) {
            Some((year, _)) => Ok(self.with("year-alone", [("year", year.into())])),
            None => self.date(&game.played_on),
        }
    }

    /// A stored date in words, followed by its lunar date.
    pub(crate) fn date(&self, stored: &str) -> Result<String> {
        let date = calendar::parse_date(stored).map_err(Error::damaged)?;
        let civil = [("year", date.year().into()), ("month", date.month().into()), ("day", date.day().into())];
        let lunar = calendar::lunar(date).map(|lunar| {
            let values = [
                ("stem", (lunar.cycle % 10).into()),
                ("branch", (lunar.cycle % 12).into()),
                ("leap", u8::from(lunar.leap).into()),
                ("month", lunar.month.into()),
                ("day", lunar.day.into()),
            ];
            self.with("paper-lunar-date", values)
        });
        Ok([self.with("paper-date", civil)].into_iter().chain(lunar).collect::<Vec<_>>().join(" · "))
    }
}
