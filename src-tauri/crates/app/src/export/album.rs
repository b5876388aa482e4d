//! The years on paper: the roll of honour, and the album with its notes and photographs.

use askama::Template;
use bobing_rules::Status;

use super::{
    page::{self, Holder, Paper},
    spreadsheet::{Cell, Worksheet},
    words::Words,
};
use crate::{
    App, Result,
    history::{YearbookEntry, YearbookQuery},
    text,
};

/// The roll takes two columns beyond this many lines, and smaller type beyond twice as many.
const ONE_COLUMN: usize = 24;

struct Year {
    number: i16,
    cycle_name: String,
    evenings: Vec<Evening>,
}

/// A game or a banquet, in words.
struct Evening {
    played_on: String,
    name: Option<String>,
    /// `None` where only the year is known.
    date: Option<String>,
    champion: Option<Holder>,
    /// Said in place of a champion.
    no_champion: String,
    is_banquet: bool,
    /// A banquet's tables and heats are not.
    is_for_roll: bool,
    note: Option<String>,
    photos: Vec<String>,
}

impl Evening {
    /// `None` for a card game, a copy that is set aside, and an unfinished game with nothing kept.
    fn of(entry: YearbookEntry, words: &Words) -> Result<Option<Self>> {
        let YearbookEntry { game, banquet, note, photos, .. } = entry;
        let result = game.as_ref().filter(|game| game.status != Status::Playing);
        let has_keepsakes = note.is_some() || !photos.is_empty();
        let (played_on, name, no_champion) = match (&banquet, &game) {
            (Some(banquet), _) => (&banquet.played_on, banquet.title.as_deref().map(text::isolate), "banquet-no-king"),
            (None, Some(game)) if !game.set_aside && (result.is_some() || has_keepsakes) => {
                let name = (game.title.is_some() || game.banquet.is_some()).then(|| words.title(game));
                let vacant = if game.unknown.champion { "champion-unknown" } else { "title-is-vacant" };
                (&game.played_on, name, if result.is_some() { vacant } else { "unfinished" })
            }
            _ => return Ok(None),
        };
        let is_dated = !game.as_ref().is_some_and(|game| game.year_only);
        Ok(Some(Self {
            played_on: played_on.clone(),
            name,
            date: is_dated.then(|| words.date(played_on)).transpose()?,
            champion: result.and_then(|game| Holder::of(game, words)),
            no_champion: words.get(no_champion),
            is_banquet: banquet.is_some(),
            is_for_roll: banquet.is_some() || result.is_some_and(|game| game.banquet.is_none()),
            note,
            photos,
        }))
    }
}

/// Oldest first.
fn years(app: &App, words: &Words) -> Result<Vec<Year>> {
    let everything = YearbookQuery { per_year: Some(u32::MAX), ..YearbookQuery::default() };
    let mut years = Vec::new();
    for year in app.yearbook(&everything)?.into_iter().rev() {
        let evenings = year.entries.into_iter().rev().filter_map(|entry| Evening::of(entry, words).transpose());
        let mut evenings = evenings.collect::<Result<Vec<_>>>()?;
        evenings.sort_by(|a, b| a.played_on.cmp(&b.played_on));
        if !evenings.is_empty() {
            years.push(Year { number: year.year, cycle_name: year.cycle_name, evenings });
        }
    }
    Ok(years)
}

struct Line<'a> {
    year: &'a Year,
    occasion: Option<&'a str>,
    champion: &'a Holder,
}

/// The 状元 of games, or the 王中王 of banquets.
struct Honours<'a> {
    are_kings: bool,
    heading: String,
    lines: Vec<Line<'a>>,
}

impl<'a> Honours<'a> {
    fn among(years: &'a [Year], are_kings: bool, words: &Words) -> Self {
        let all = years.iter().flat_map(|year| year.evenings.iter().map(move |evening| (year, evening)));
        let own = all.filter(|(_, evening)| evening.is_for_roll && evening.is_banquet == are_kings);
        let lines = own.filter_map(|(year, evening)| {
            Some(Line { year, occasion: evening.name.as_deref(), champion: evening.champion.as_ref()? })
        });
        let heading = words.get(if are_kings { "album-king" } else { "album-champion" });
        Self { are_kings, heading, lines: lines.collect() }
    }

    fn sheet(&self, words: &Words) -> Worksheet {
        let mut rows =
            vec![words.headings(&["album-year", "paper-name", "album-dice", "album-throw", "album-occasion"])];
        rows.extend(self.lines.iter().map(|Line { year, occasion, champion }| {
            vec![
                Cell::Number(year.number.into()),
                Cell::Text(champion.name.clone()),
                champion.dice.map_or(Cell::Empty, Cell::Dice),
                Cell::Text(champion.level.clone()),
                Cell::Text(occasion.unwrap_or_default().to_owned()),
            ]
        }));
        Worksheet { name: self.heading.clone(), rows }
    }
}

#[derive(Template)]
#[template(path = "roll.html")]
struct Roll<'a> {
    words: &'a Words,
    parts: Vec<Honours<'a>>,
}

impl<'a> Roll<'a> {
    fn new(years: &'a [Year], words: &'a Words) -> Self {
        let parts = [false, true].map(|are_kings| Honours::among(years, are_kings, words));
        Self { words, parts: parts.into_iter().filter(|part| !part.lines.is_empty()).collect() }
    }

    fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.parts.iter().flat_map(|part| &part.lines)
    }

    fn span(&self) -> String {
        let numbers = || self.lines().map(|line| line.year.number);
        match numbers().min().zip(numbers().max()) {
            Some((first, last)) if first < last => format!("{first} – {last}"),
            Some((only, _)) => only.to_string(),
            None => self.words.get("album-roll-empty"),
        }
    }

    fn layout(&self) -> &'static str {
        // The heading of the 王中王 takes the room of two lines.
        match self.lines().count() + 2 * self.parts.iter().filter(|part| part.are_kings).count() {
            ..=ONE_COLUMN => "",
            lines if lines <= 2 * ONE_COLUMN => "paper-roll-columns",
            _ => "paper-roll-columns paper-roll-small",
        }
    }
}

#[derive(Template)]
#[template(path = "album.html")]
struct Album<'a> {
    app: &'a App,
    words: &'a Words,
    years: &'a [Year],
}

pub(super) fn roll_of_honour(app: &App, words: &Words) -> Result<Paper> {
    let years = years(app, words)?;
    let roll = Roll::new(&years, words);
    let sheets = roll.parts.iter().map(|part| part.sheet(words)).collect();
    Ok(Paper { title: words.get("album-roll"), markup: page::render(&roll)?, sheets })
}

/// The roll, then every year.
pub(super) fn album(app: &App, words: &Words) -> Result<Paper> {
    let years = years(app, words)?;
    let markup = page::render(&Roll::new(&years, words))? + &page::render(&Album { app, words, years: &years })?;
    Ok(Paper { title: words.get("album-name"), markup, sheets: Vec::new() })
}
