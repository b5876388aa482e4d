//! Results without throws: adding one from before the app, and correcting any.

use bobing_rules::{BIG_TABLE_PLAYERS, Dice, MAX_PRIZES_PER_TIER, Prizes, RuleError, RuleSet, Status, Terms};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use crate::{
    App, Error, Result, calendar,
    edge::clock,
    games,
    play::{Game, NewGame, TypedResult},
    store::{Family, sql},
    text,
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
    fn played_on(&self) -> Result<String> {
        let date = calendar::parse_date(&self.date)?;
        if date > clock::today() { Err(Error::FutureDate { date: date.to_string() }) } else { Ok(date.to_string()) }
    }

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

    fn has_result_of(&self, game: &Game) -> bool {
        let dice = self.dice.as_deref().filter(|text| !text.trim().is_empty()).map(str::parse::<Dice>).transpose();
        let holder = game.zhuangyuan.as_ref();
        self.players.iter().map(|player| player.prizes).eq(game.players.iter().map(|player| player.prizes))
            && self.holder == holder.map(|holder| holder.seat.0)
            && dice == Ok(holder.and_then(|holder| holder.dice))
    }

    fn insert(&self, db: &Connection) -> Result<i64> {
        let terms = Terms::default();
        let result = self.result(terms.rules())?;
        let mut new = NewGame::with_players(self.names());
        (new.title, new.date, new.people) = (self.title.clone(), Some(self.played_on()?), Some(self.people(None)));
        let key = new.insert_rows(db, terms, None)?;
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
        if self.date != game.played_on {
            sql!("redate").run(db, (self.played_on()?, false, clock::now_ms(), key))?;
        }
        if sql!("is_only_typed").exists(db, [key])? {
            self.retype(db, key, &game)
        } else {
            self.overrule(db, key, &game)
        }
    }

    /// A result that has no log and no banquet may have any people and prizes.
    fn retype(&self, db: &Connection, key: i64, game: &Game) -> Result<()> {
        let (names, people) = (self.names(), self.people(Some(game)));
        let has_same_people = game.players.iter().map(|player| &player.person_id).eq(&people);
        if self.has_result_of(game) && has_same_people && game.players.iter().map(|player| &player.name).eq(&names) {
            return Ok(());
        }
        let rules = game.rules.parse()?;
        let result = self.result(rules)?;
        games::seat_anew(db, Family::Bobing, key, &names, &people)?;
        result.save(db, key, rules, result.given())
    }

    /// The seats and the pool stay as they were played, and so does the log.
    fn overrule(&self, db: &Connection, key: i64, game: &Game) -> Result<()> {
        if self.players.len() != game.players.len() {
            return Err(Error::SeatsAreFixed { seats: game.players.len(), found: self.players.len() });
        }
        let mut names = self.names();
        for (name, _) in names.iter_mut().zip(&game.players).filter(|(name, own)| own.unnamed && **name == own.name) {
            name.clear();
        }
        games::rename_seats(db, Family::Bobing, key, &names, &self.people(Some(game)))?;
        if self.has_result_of(game) {
            return Ok(());
        }
        if game.status == Status::Playing {
            return Err(Error::StillInPlay);
        }
        let rules = game.rules.parse()?;
        let won = self.players.iter().map(|player| player.prizes).collect();
        TypedResult::new(rules, won, self.holder, self.dice.as_deref())?.save(db, key, rules, game.start_pool)
    }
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
            if sql!("is_only_typed").exists(db, [key])? {
                return Err(Error::EnteredByHand);
            }
            if Game::load(db, key)?.by_hand { TypedResult::withdraw(db, key) } else { Ok(()) }
        })
    }
}
