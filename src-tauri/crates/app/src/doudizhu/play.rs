use bobing_doudizhu::{Action, Combination, DoudizhuError, Rank, Reading, SEATS, Settings, Sheet};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::Doudizhu;
use crate::{
    App, Error, Result,
    card_games::{CardGame, CardKind, Entrant},
    games::GameAt,
};

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct NewDoudizhu {
    /// Three names, in the order of play. A blank one gets a numbered default.
    pub players: Vec<String>,
    /// By seat, the known person meant, for where a name alone would not say.
    pub people: Option<Vec<Option<String>>>,
    pub settings: Option<Settings>,
}

pub(crate) fn load(db: &Connection, id: &str) -> Result<(CardGame, Sheet)> {
    let game = CardGame::find(db, id, CardKind::Doudizhu)?;
    if game.players.len() != SEATS {
        return Err(Error::damaged("a score sheet lacks a seat"));
    }
    let sheet = Sheet::restore(game.setup(db)?, &game.entries(db)?);
    Ok((game, sheet))
}

impl App {
    pub fn new_doudizhu(&self, new: &NewDoudizhu) -> Result<Doudizhu> {
        if new.players.len() != SEATS {
            return Err(DoudizhuError::NotThreePlayers { found: new.players.len() }.into());
        }
        let sheet = Sheet::replay(new.settings.unwrap_or_default(), [])?;
        let seats = Entrant::humans(&new.players, new.people.as_deref());
        let game = self.store.write(|db| CardGame::insert(db, CardKind::Doudizhu, sheet.settings(), &seats))?;
        Ok(Doudizhu::new(game, &sheet))
    }

    pub fn doudizhu(&self, id: &str) -> Result<Doudizhu> {
        self.store.read(|db| load(db, id)).map(|(game, sheet)| Doudizhu::new(game, &sheet))
    }

    pub fn doudizhu_act(&self, at: &GameAt, action: &Action) -> Result<Doudizhu> {
        let view = self.store.write(|db| {
            let mut game = CardGame::find_at(db, at, CardKind::Doudizhu)?;
            let (settings, mut log) = (game.setup(db)?, game.entries(db)?);
            let entry = Sheet::restore(settings, &log).judge(action)?;
            log.push(entry.clone());
            let sheet = Sheet::restore(settings, &log);
            game.append(db, entry, &sheet.standings().map(|standing| standing.total), sheet.hand().is_none())?;
            Ok(Doudizhu::new(game, &sheet))
        })?;
        if *action == Action::Book {
            self.store.back_up_soon();
        }
        Ok(view)
    }

    /// The ways in which whoever's turn it is can play these cards, or why there is none.
    pub fn doudizhu_readings(&self, id: &str, cards: &[Rank]) -> Result<Vec<Combination>> {
        Ok(self.doudizhu_check(id, cards)?.into_iter().map(|reading| reading.combination).collect())
    }

    /// As [`Self::doudizhu_readings`], with a mark on those that competition rules forbid.
    pub(crate) fn doudizhu_check(&self, id: &str, cards: &[Rank]) -> Result<Vec<Reading>> {
        let (_, sheet) = self.store.read(|db| load(db, id))?;
        let hand = sheet.hand().ok_or(DoudizhuError::ActionNotOpen)?;
        Ok(hand.legal_readings(cards)?.into_iter().map(|own| Reading::of(cards, hand.wild, own)).collect())
    }
}
