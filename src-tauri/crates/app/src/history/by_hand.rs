//! Adding a game from before the app: its result, without throws.

use bobing_rules::{Dice, MAX_PRIZES_PER_TIER, Prizes, Reward, RuleError, RuleSet, Seat, Tier};
use rusqlite::named_params;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Error, Result,
    edge::clock,
    play::{
        Game, NewGame,
        table::{Fortune, save_seat_result},
    },
    store::columns,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct PastGame {
    /// `YYYY-MM-DD`.
    pub date: String,
    pub title: Option<String>,
    pub players: Vec<PastPlayer>,
    /// The title holder's seat; left out for a vacant title.
    pub holder: Option<usize>,
    /// The holder's throw as typed, if anyone remembers it.
    pub dice: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[non_exhaustive]
pub struct PastPlayer {
    pub name: String,
    #[serde(default)]
    pub prizes: Prizes,
}

/// A result that was kept on paper or in someone's memory.
pub(crate) struct TypedResult {
    won: Vec<Prizes>,
    holder: Option<usize>,
    dice: Option<Dice>,
}

impl TypedResult {
    pub(crate) fn new(rules: RuleSet, won: Vec<Prizes>, holder: Option<usize>, dice: Option<&str>) -> Result<Self> {
        let dice = dice.filter(|text| !text.trim().is_empty()).map(str::parse::<Dice>).transpose()?;
        if let Some(dice) = dice.filter(|&dice| rules.reward(rules.rank(dice).level()) != Some(Reward::Zhuangyuan)) {
            return Err(Error::NotATitleThrow { dice: dice.to_string() });
        }
        if holder.is_none() && dice.is_some() {
            return Err(Error::TitleVacant);
        }
        if holder.is_some_and(|seat| seat >= won.len()) {
            return Err(Error::bad_request("the holder is not one of the players"));
        }
        Ok(Self { won, holder, dice })
    }

    /// How many of each tier were given out.
    pub(crate) fn given(&self) -> Prizes {
        Tier::ALL.map(|tier| self.won.iter().fold(0, |sum: u32, won| sum.saturating_add(won[tier]))).into()
    }

    pub(crate) fn save(&self, db: &rusqlite::Connection, key: i64, rules: RuleSet, start_pool: Prizes) -> Result<()> {
        let given = self.given();
        let best = self.dice.map(|dice| (rules.rank(dice), dice));
        let values = named_params! {
            ":key": key,
            ":now": clock::now_ms(),
            ":start_pool": columns::pool_text(start_pool),
            ":pool": columns::pool_text(Tier::ALL.map(|tier| start_pool[tier] - given[tier]).into()),
            ":crown_seat": self.holder.map(|seat| columns::seat_number(Seat(seat))),
            ":crown_dice": self.dice.map(|dice| dice.to_string()),
            ":crown_level": best.map(|(rank, _)| rank.level().0),
        };
        columns::run(db, include_str!("sql/save_typed_result.sql"), values)?;
        for (seat, &won) in self.won.iter().enumerate() {
            let fortune = Fortune::with_best(best.filter(|_| self.holder == Some(seat)));
            save_seat_result(db, key, Seat(seat), won, fortune)?;
        }
        Ok(())
    }
}

impl App {
    pub fn add_past_game(&self, past: PastGame) -> Result<Game> {
        let rules = RuleSet::default();
        let won = past.players.iter().map(|player| player.prizes).collect();
        let result = TypedResult::new(rules, won, past.holder, past.dice.as_deref())?;
        if let Some(found) = result.given().counts().into_iter().find(|&count| count > MAX_PRIZES_PER_TIER) {
            return Err(RuleError::PoolTooLarge { found, max: MAX_PRIZES_PER_TIER }.into());
        }
        let mut new = NewGame::with_players(past.players.into_iter().map(|player| player.name));
        (new.title, new.date) = (past.title, Some(past.date));
        let game = self.store.write(|db| {
            let key = new.insert(db)?.key;
            result.save(db, key, rules, result.given())?;
            Game::load(db, key)
        })?;
        Ok(self.back_up_if_over(game))
    }
}
