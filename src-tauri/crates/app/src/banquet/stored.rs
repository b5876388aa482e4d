//! A banquet's own row, and the games that belong to it.

use bobing_rules::{Customs, Ending, Prizes};
use rusqlite::{Connection, Row, named_params};

use crate::{
    Error, Result, games,
    play::{Game, NewGame},
    prizes::Items,
    store::{Family, columns, sql},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stage(pub(crate) u32);

impl Stage {
    pub(crate) const TABLES: Self = Self(0);
    /// Contests over tables' vacant titles.
    pub(crate) const CONTESTS: Self = Self(1);
    /// The final's first round; later ones follow.
    pub(crate) const FINAL: Self = Self(2);
}

pub(crate) struct StoredBanquet {
    pub(crate) key: i64,
    pub(crate) id: String,
    pub(crate) title: Option<String>,
    pub(crate) played_on: String,
    pub(crate) rules: String,
    pub(crate) ending: String,
    pub(crate) laps: Option<u32>,
    pub(crate) customs: Customs,
    pub(crate) pool: Prizes,
    pub(crate) items: Option<Items>,
    pub(crate) tables: Vec<String>,
    pub(crate) in_bin: bool,
    pub(crate) started: bool,
    /// When the seating was last changed.
    edited_at: i64,
}

#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) stage: Stage,
    pub(super) table: usize,
    /// What all games of one draw of the final share.
    pub(super) draw: Option<&'a str>,
}

/// A game and its place in the banquet.
pub(crate) struct Placed {
    pub(crate) key: i64,
    pub(crate) stage: Stage,
    pub(crate) table: usize,
    pub(crate) game: Game,
}

impl StoredBanquet {
    pub(crate) fn load(db: &Connection, id: &str) -> Result<Self> {
        sql!("banquet").first(db, [id], Self::from_row)?.ok_or(Error::UnknownBanquet)
    }

    pub(super) fn from_row(row: &Row) -> Result<Self> {
        Ok(Self {
            key: row.get("key")?,
            id: row.get("id")?,
            title: row.get("title")?,
            played_on: row.get("played_on")?,
            rules: row.get("rules")?,
            ending: row.get("ending")?,
            laps: row.get("laps")?,
            customs: columns::parsed(row, "customs")?,
            pool: columns::pool(row, "pool")?,
            items: Items::from_row(row)?,
            tables: serde_json::from_str(&row.get::<_, String>("tables")?).map_err(Error::damaged)?,
            started: row.get("started")?,
            edited_at: row.get("edited_at")?,
            in_bin: row.get::<_, Option<i64>>("binned_at")?.is_some(),
        })
    }

    /// In order of stage, then table.
    pub(crate) fn games(&self, db: &Connection, from: Stage) -> Result<Vec<Placed>> {
        sql!("games").all(db, (self.key, from.0), |row| {
            let key = row.get(0)?;
            Ok(Placed {
                key,
                stage: Stage(row.get(1)?),
                table: row.get::<_, u16>(2)?.into(),
                game: Game::load(db, key)?,
            })
        })
    }

    /// Seats a game for prizes at [`Stage::TABLES`], and a title contest with `laps` at any other.
    pub(super) fn add_game(
        &self,
        db: &Connection,
        Place { stage, table, draw }: Place,
        mut new: NewGame,
        laps: Option<u32>,
    ) -> Result<()> {
        (new.title, new.date, new.rules) = (self.title.clone(), Some(self.played_on.clone()), Some(self.rules.clone()));
        let is_table = stage == Stage::TABLES;
        (new.ending, new.laps, new.pool) = match is_table {
            true => (Some(self.ending.clone()), self.laps, Some(self.pool)),
            false => (Some(Ending::TitleContest.name().to_owned()), laps, None),
        };
        new.customs = Some(self.customs.names().into_iter().map(str::to_owned).collect());
        let seated = new.insert(db)?;
        seated.save_result(db)?;
        let items = self.items.as_ref().filter(|_| stage < Stage::FINAL).map(Items::to_json);
        // Two computers that seat the same people in the same place make the same game.
        let mut id = games::id_for((&self.id, self.edited_at, stage.0, table, draw, &new.players, new.laps));
        while sql!("is_taken").exists(db, [&id])? {
            id = games::id_for(id);
        }
        let values = named_params! {
            ":key": seated.key,
            ":id": id,
            ":banquet": self.key,
            ":stage": stage.0,
            ":table": table as i64,
            ":draw": draw,
            ":seated_at": self.edited_at,
            ":items": items,
        };
        sql!("place_game").run(db, values)?;
        games::recount(db, Family::Bobing, seated.key).map(drop)
    }
}
