//! Adding a game from before the app: its result, without throws.

use bobing_rules::{MAX_PRIZES_PER_TIER, Prizes, RuleError, RuleSet};
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Result,
    play::{Game, NewGame, TypedResult},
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
