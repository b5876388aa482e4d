//! What every document has in common.

use std::cmp::Reverse;

use askama::Template;
use bobing_rules::Dice;

use super::{Language, spreadsheet::Worksheet, words::Words};
use crate::{Error, Result, play::Game, text};

macro_rules! ui_file {
    ($path:literal) => {
        include_str!(concat!("../../../../../ui/", $path))
    };
}

pub(crate) const HAT: &str = ui_file!("art/hat.svg");
const FACES: [&str; 6] = [
    ui_file!("art/die-1.svg"),
    ui_file!("art/die-2.svg"),
    ui_file!("art/die-3.svg"),
    ui_file!("art/die-4.svg"),
    ui_file!("art/die-5.svg"),
    ui_file!("art/die-6.svg"),
];

/// What `paper.css` imports, in its order, and what only a saved file needs.
const STYLE: &str = concat!(
    ui_file!("widgets/paper/sheet.css"),
    ui_file!("widgets/paper/tables.css"),
    ui_file!("widgets/paper/settlement.css"),
    ui_file!("widgets/paper/certificate.css"),
    ui_file!("widgets/paper/roll.css"),
    ui_file!("widgets/paper/album.css"),
    ui_file!("widgets/paper/banquet.css"),
    ui_file!("widgets/paper/file.css"),
);

/// A document in each of its forms.
pub(crate) struct Paper {
    pub(crate) title: String,
    pub(crate) markup: String,
    /// Empty where the document is not a table.
    pub(crate) sheets: Vec<Worksheet>,
}

/// A title holder, in words.
pub(crate) struct Holder {
    pub(crate) name: String,
    pub(crate) dice: Option<Dice>,
    pub(crate) level: String,
}

impl Holder {
    pub(crate) fn of(game: &Game, words: &Words) -> Option<Self> {
        let holder = game.zhuangyuan.as_ref()?;
        let level = match (holder.level_name, holder.dice) {
            (Some(level), Some(dice)) if game.ranking.is_some() => words.placed_throw(&game.rules, level, dice),
            (Some(level), Some(dice)) => words.title_throw(&game.rules, level, dice),
            (Some(level), None) => words.under(&game.rules, "level", level),
            (None, _) => String::new(),
        };
        Some(Self { name: words.player(game, holder.seat.0), dice: holder.dice, level })
    }

    /// Markup, which holds nothing that a user typed.
    pub(crate) fn drawn_dice(&self) -> String {
        self.dice.map(drawn).unwrap_or_default()
    }
}

/// The order in which people lay dice out: four or more alike, then red 4s, then from high to low. A run counts up.
pub(crate) fn laid_out(dice: Dice) -> Dice {
    let mut faces = dice.faces();
    let count = |face: u8| dice.faces().into_iter().filter(|&other| other == face).count();
    if faces.iter().all(|&face| count(face) == 1) {
        faces.sort_unstable();
    } else {
        faces.sort_unstable_by_key(|&face| Reverse((count(face) >= 4, face == 4, face)));
    }
    Dice::try_from(&faces[..]).unwrap_or(dice)
}

pub(crate) fn drawn(dice: Dice) -> String {
    let dice = laid_out(dice);
    let faces = dice.faces().map(|face| FACES[usize::from(face) - 1].trim()).concat();
    format!(r#"<span class="paper-dice" role="img" aria-label="{dice}">{faces}</span>"#)
}

/// The class that sets a very long name or title smaller, so that a sheet stays one page.
pub(crate) fn fit(text: &str) -> &'static str {
    if text::width(text) > 36 { "paper-long" } else { "" }
}

pub(crate) fn render(template: &impl Template) -> Result<String> {
    template.render().map_err(Error::unexpected)
}

#[derive(Template)]
#[template(path = "standalone.html")]
struct Standalone<'a> {
    paper: &'a Paper,
    language: &'a str,
    style: &'a str,
}

/// A complete HTML file that needs no other.
pub(super) fn standalone(paper: &Paper, language: Language) -> Result<String> {
    render(&Standalone { paper, language: language.tag(), style: STYLE })
}
