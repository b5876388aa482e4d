//! Results without throws: adding one from before the app, and correcting any.

use bobing_rules::{BIG_TABLE_PLAYERS, MAX_PRIZES_PER_TIER, Prizes, RuleError, RuleSet, Status, Terms};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::spelled_date::SpelledDate;
use crate::{
    App, Error, Result,
    edge::clock,
    games,
    play::{Game, NewGame, RememberedThrow, TypedResult},
    store::{Family, sql},
    text,
};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct PastGame {
    /// A date such as `2018-09-24` or `2018年9月24日`, or only a year.
    pub date: String,
    pub title: Option<String>,
    pub players: Vec<PastPlayer>,
    /// The title holder's seat; left out for a vacant title.
    pub holder: Option<usize>,
    /// The holder's throw, as faces or a name such as 五子登科, if anyone remembers it.
    pub dice: Option<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct PastPlayer {
    pub name: String,
    /// The known person meant, for where a name alone would not say.
    pub person_id: Option<String>,
    #[serde(default)]
    pub prizes: Prizes,
}

impl PastGame {
    fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    /// Whoever keeps their name stays the person that they were in `game`.
    fn people(&self, game: Option<&Game>) -> Vec<Option<String>> {
        let mut seated: Vec<_> = game.iter().flat_map(|game| &game.players).collect();
        let mut person = |player: &PastPlayer| {
            let same = seated.iter().position(|own| own.name == text::tidy(&player.name)).map(|at| seated.remove(at));
            player.person_id.clone().or_else(|| same?.person_id.clone())
        };
        self.players.iter().map(&mut person).collect()
    }

    fn result(&self, rules: RuleSet) -> Result<TypedResult> {
        if !(1..=BIG_TABLE_PLAYERS).contains(&self.players.len()) {
            return Err(RuleError::PlayerCount { found: self.players.len(), min: 1, max: BIG_TABLE_PLAYERS }.into());
        }
        let won = self.players.iter().map(|player| player.prizes).collect();
        let result = TypedResult::new(rules, won, self.holder, self.dice.as_deref())?;
        match result.given().counts().into_iter().find(|&count| count > MAX_PRIZES_PER_TIER) {
            Some(found) => Err(RuleError::PoolTooLarge { found, max: MAX_PRIZES_PER_TIER }.into()),
            None => Ok(result),
        }
    }

    fn has_result_of(&self, game: &Game, rules: RuleSet) -> bool {
        let throw = RememberedThrow::read(rules, self.dice.as_deref().unwrap_or_default());
        let holder = game.zhuangyuan.as_ref();
        self.players.iter().map(|player| player.prizes).eq(game.players.iter().map(|player| player.prizes))
            && self.holder == holder.map(|holder| holder.seat.0)
            && throw == Ok(RememberedThrow::of(game))
    }

    pub(super) fn insert(&self, db: &Connection) -> Result<i64> {
        let date = SpelledDate::read(&self.date)?.unless_future()?;
        let terms = Terms::default();
        let result = self.result(terms.rules())?;
        let mut new = NewGame::with_players(self.names());
        (new.title, new.date, new.people) = (self.title.clone(), Some(date.day.to_string()), Some(self.people(None)));
        let key = new.insert_rows(db, terms, None)?;
        if date.year_only {
            redate(db, key, date)?;
        }
        result.save(db, key, terms.rules(), result.given())?;
        Ok(key)
    }

    /// Only what differs counts as edited, so that a merge keeps what another computer changed besides.
    fn correct(&self, db: &Connection, key: i64) -> Result<()> {
        games::refuse_if_binned(db, Family::Bobing, key)?;
        let game = Game::load(db, key)?;
        let title = text::title(self.title.as_deref())?;
        if title != game.title {
            sql!("retitle").run(db, (title, clock::now_ms(), key))?;
        }
        let date = SpelledDate::read(&self.date)?;
        if !date.is_that_of(&game) {
            redate(db, key, date.unless_future()?)?;
        }
        let rules = game.rules.parse()?;
        if game.only_typed { self.retype(db, key, &game, rules) } else { self.overrule(db, key, &game, rules) }
    }

    /// A result that has no log and no banquet may have any people and prizes.
    fn retype(&self, db: &Connection, key: i64, game: &Game, rules: RuleSet) -> Result<()> {
        let (names, people) = (self.names(), self.people(Some(game)));
        let has_same_people = game.players.iter().map(|player| &player.person_id).eq(&people);
        if self.has_result_of(game, rules)
            && has_same_people
            && game.players.iter().map(|player| &player.name).eq(&names)
        {
            return Ok(());
        }
        let result = self.result(rules)?;
        games::seat_anew(db, Family::Bobing, key, &names, &people)?;
        result.save(db, key, rules, result.given())
    }

    /// The seats and the pool stay as they were played, and so does the log.
    fn overrule(&self, db: &Connection, key: i64, game: &Game, rules: RuleSet) -> Result<()> {
        if self.players.len() != game.players.len() {
            return Err(Error::SeatsAreFixed { seats: game.players.len(), found: self.players.len() });
        }
        let mut names = self.names();
        for (name, _) in names.iter_mut().zip(&game.players).filter(|(name, own)| own.unnamed && **name == own.name) {
            name.clear();
        }
        games::rename_seats(db, Family::Bobing, key, &names, &self.people(Some(game)))?;
        if self.has_result_of(game, rules) {
            return Ok(());
        }
        if game.status == Status::Playing {
            return Err(Error::StillInPlay);
        }
        let won = self.players.iter().map(|player| player.prizes).collect();
        TypedResult::over(game, won, self.holder, self.dice.as_deref())?.save(db, key, rules, game.start_pool)
    }
}

fn redate(db: &Connection, key: i64, date: SpelledDate) -> Result<()> {
    sql!("redate").run(db, (date.day.to_string(), date.year_only, clock::now_ms(), key))
}

impl App {
    pub fn add_past_game(&self, past: PastGame) -> Result<Game> {
        let game = self.store.write(|db| Game::load(db, past.insert(db)?))?;
        Ok(self.back_up_if_over(game))
    }

    pub(super) fn edit_past_game(&self, id: &str, past: &PastGame) -> Result<Game> {
        self.edit_game(id, |db, key| past.correct(db, key))
    }

    pub(super) fn withdraw_result(&self, id: &str) -> Result<Game> {
        self.edit_game(id, |db, key| {
            games::refuse_if_binned(db, Family::Bobing, key)?;
            let game = Game::load(db, key)?;
            if game.only_typed {
                return Err(Error::EnteredByHand);
            }
            if game.by_hand { TypedResult::withdraw(db, key) } else { Ok(()) }
        })
    }
}
