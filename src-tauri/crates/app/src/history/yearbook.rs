//! The yearbook: each year's games, banquets and card games, with what is kept with them.

use rusqlite::{Connection, Row, named_params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::mid_autumn;
use crate::{
    App, Result, album,
    banquet::{BanquetSummary, StoredBanquet},
    card_games::CardGame,
    people::person_key,
    play::Game,
    store::sql,
};

const DEFAULT_PER_YEAR: u32 = 6;

/// Every field is optional.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct YearbookQuery {
    pub year: Option<u16>,
    /// Lists the games that this person sat in, a banquet's among them, in place of whole banquets.
    pub person_id: Option<String>,
    /// Entries of each year; 6 if left out.
    pub per_year: Option<u32>,
    /// Entries of each year to pass over.
    pub skip: Option<u32>,
}

/// The counts are of all that matches, whether or not it is among `entries`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct YearbookYear {
    pub year: i16,
    /// In the sixty-year cycle, such as 丙午.
    pub cycle_name: String,
    pub mid_autumn: Option<String>,
    /// Of Bobing, without the copies that are set aside.
    pub games: u32,
    pub banquets: u32,
    pub card_games: u32,
    pub set_aside: u32,
    /// Those with a note or a photograph, then other results of Bobing, then the rest; newest first within each.
    pub entries: Vec<YearbookEntry>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct YearbookEntry {
    /// With a banquet, the game that its 王中王 won.
    pub game: Option<Game>,
    pub banquet: Option<BanquetSummary>,
    pub card_game: Option<CardGame>,
    pub note: Option<String>,
    /// Their ids, the cover first.
    pub photos: Vec<String>,
}

impl YearbookEntry {
    fn load(db: &Connection, row: &Row) -> Result<Self> {
        let (key, id): (i64, String) = (row.get("key")?, row.get("id")?);
        let mut entry = Self::default();
        match row.get::<_, String>("kind")?.as_str() {
            "game" => entry.game = Some(Game::load(db, key)?),
            "banquet" => {
                let banquet = StoredBanquet::load(db, &id)?.summary(db)?;
                entry.game = banquet.king.as_ref().map(|king| Game::find(db, &king.game_id)).transpose()?;
                entry.banquet = Some(banquet);
            }
            _ => entry.card_game = Some(CardGame::load(db, key)?),
        }
        if row.get("has_keepsakes")? {
            (entry.note, entry.photos) = (album::note_of(db, &id)?, album::photos_of(db, &id)?);
        }
        Ok(entry)
    }
}

fn cycle_name(year: i16) -> String {
    let since_jiazi = (i32::from(year) - 4).rem_euclid(60) as usize;
    let signs = ["甲乙丙丁戊己庚辛壬癸", "子丑寅卯辰巳午未申酉戌亥"];
    signs.iter().filter_map(|signs| signs.chars().cycle().nth(since_jiazi)).collect()
}

impl YearbookQuery {
    fn read(&self, db: &Connection) -> Result<Vec<YearbookYear>> {
        let person = self.person_id.as_deref().map(|id| person_key(db, id)).transpose()?;
        let year = |row: &Row| {
            let year: i16 = row.get("year")?;
            let page = named_params! {
                ":first_year": year,
                ":last_year": year,
                ":person": person,
                ":count": self.per_year.unwrap_or(DEFAULT_PER_YEAR),
                ":skip": self.skip.unwrap_or(0),
            };
            Ok(YearbookYear {
                year,
                cycle_name: cycle_name(year),
                mid_autumn: mid_autumn(year),
                games: row.get("games")?,
                banquets: row.get("banquets")?,
                card_games: row.get("card_games")?,
                set_aside: row.get("set_aside")?,
                entries: sql!("yearbook", "yearbook_page").all(db, page, |row| YearbookEntry::load(db, row))?,
            })
        };
        let (first, last) = (self.year.unwrap_or(0), self.year.unwrap_or(9999));
        let filter = named_params! { ":first_year": first, ":last_year": last, ":person": person };
        sql!("yearbook", "yearbook_counts").all(db, filter, year)
    }
}

impl App {
    /// Newest year first. A banquet stands for its games, except any with a note or a photograph of its own.
    pub fn yearbook(&self, query: &YearbookQuery) -> Result<Vec<YearbookYear>> {
        self.store.read_at_length(|db| query.read(db))
    }
}
