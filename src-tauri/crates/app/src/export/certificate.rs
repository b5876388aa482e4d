use askama::Template;

use super::{
    page::{self, Holder, Paper},
    words::Words,
};
use crate::{Error, Result, play::Game};

#[derive(Template)]
#[template(path = "certificate.html")]
struct Certificate<'a> {
    words: &'a Words,
    champion: Holder,
    occasion: String,
    date: String,
}

pub(super) fn compose(game: &Game, words: &Words) -> Result<Paper> {
    let certificate = Certificate {
        words,
        champion: Holder::of(game, words).ok_or(Error::TitleVacant)?,
        occasion: words.with("paper-certificate-after", [("occasion", words.title(game).into())]),
        date: words.game_date(game)?,
    };
    Ok(Paper { title: words.get("paper-certificate"), markup: page::render(&certificate)?, sheets: Vec::new() })
}
