//! One person's games, and what each came to for them.

use bobing_rules::{Dice, Reward, RuleSet};
use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use super::person_key;
use crate::{
    App, Result,
    store::{Family, columns, sql},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub(super) enum Honour {
    /// The 状元 of a game, or of a banquet's table.
    Champion,
    /// A banquet's 王中王.
    King,
}

impl Honour {
    /// As `honours.sql` numbers them.
    pub(super) fn numbered(number: u8) -> Option<Self> {
        match number {
            1 => Some(Self::Champion),
            2 => Some(Self::King),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum Occasion {
    Game,
    /// Over a banquet table's vacant title.
    Contest,
    /// A heat too.
    Final,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PersonResult {
    game_id: String,
    seat: u16,
    occasion: Occasion,
    honour: Option<Honour>,
    /// Their best throw of a 状元's rank, even if it was beaten.
    dice: Option<Dice>,
    level_name: Option<&'static str>,
}

impl PersonResult {
    fn from_row(row: &Row) -> Result<Self> {
        let rules: RuleSet = columns::parsed(row, "rules")?;
        let dice: Option<Dice> = columns::maybe_parsed(row, "best_dice")?;
        let dice = dice.filter(|&dice| rules.reward(rules.rank(dice).level()) == Some(Reward::Zhuangyuan));
        Ok(Self {
            game_id: row.get("id")?,
            seat: row.get("seat")?,
            occasion: match row.get::<_, u32>("stage")? {
                0 => Occasion::Game,
                1 => Occasion::Contest,
                _ => Occasion::Final,
            },
            honour: Honour::numbered(row.get("honour")?),
            dice,
            level_name: dice.and_then(|dice| rules.level_name(rules.rank(dice).level())),
        })
    }
}

impl App {
    pub(super) fn person_results(&self, id: &str) -> Result<Vec<PersonResult>> {
        self.store.read(|db| sql!("honours", "results").all(db, [person_key(db, id)?], PersonResult::from_row))
    }

    pub(super) fn shared_tables(&self, one: &str, other: &str) -> Result<u32> {
        self.store.read(|db| {
            let keys = [person_key(db, one)?, person_key(db, other)?];
            let count = |family| sql!("shared_tables").of(family).one(db, keys, columns::value::<u32>);
            Family::ALL.into_iter().map(count).sum()
        })
    }
}
