use askama::Template;

use super::{
    banquet::Papers,
    page::{self, Holder, Paper},
    words::Words,
};
use crate::{Error, Result, play::Game};

#[derive(Template)]
#[template(path = "certificate.html")]
struct Certificate<'a> {
    words: &'a Words,
    heading: String,
    champion: Holder,
    occasion: String,
    date: String,
}

pub(super) fn compose(game: &Game, words: &Words) -> Result<Paper> {
    let certificate = Certificate {
        words,
        heading: words.get("paper-certificate-heading"),
        champion: Holder::of(game, words).ok_or(Error::TitleVacant)?,
        occasion: words.with("paper-certificate-after", [("occasion", words.title(game).into())]),
        date: words.game_date(game)?,
    };
    Ok(Paper { title: words.get("paper-certificate"), markup: page::render(&certificate)?, sheets: Vec::new() })
}

impl Papers<'_> {
    /// For each place on the podium or, given a `game`, only for the 王中王 if they won that.
    pub(super) fn podium_certificates(&self, game: Option<&str>) -> Result<Paper> {
        let (words, mut markup) = (self.words, String::new());
        let podium = self.banquet.sittings(self.db)?.podium(self.db)?.into_iter();
        for own in podium.filter(|own| game.is_none_or(|game| own.place == 1 && own.game_id == game)) {
            let level = own.level_name.map(|level| match own.dice {
                Some(dice) => words.placed_throw(self.rules(), level, dice),
                None => words.under(self.rules(), "level", level),
            });
            let values = [("occasion", self.title().into()), ("place", own.place.into())];
            markup += &page::render(&Certificate {
                words,
                heading: words.get(&format!("prize-place-{}", own.place)),
                champion: Holder {
                    name: crate::text::isolate(&own.name),
                    dice: own.dice,
                    level: level.unwrap_or_default(),
                },
                occasion: words.with("paper-certificate-placed", values),
                date: words.date(&self.banquet.played_on)?,
            })?;
        }
        if markup.is_empty() {
            return Err(Error::TitleVacant);
        }
        Ok(Paper { title: words.get("paper-certificate"), markup, sheets: Vec::new() })
    }
}
