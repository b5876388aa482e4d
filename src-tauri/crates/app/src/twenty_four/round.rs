//! A stored game brought back to life from its deck and its moves.

use bobing_twenty_four::Game;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use crate::{
    Error, Result,
    card_games::{CardGame, CardKind, Numbering},
    games,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Setup {
    pub(super) deck: Vec<u8>,
    pub(super) seconds: Option<u16>,
    #[serde(default)]
    pub(super) private_tries: bool,
    #[serde(flatten)]
    pub(super) numbering: Numbering,
}

pub(crate) struct Round {
    pub(super) stored: CardGame,
    pub(super) game: Game,
    pub(super) seconds: Option<u16>,
    pub(super) private_tries: bool,
    pub(super) on_phone: Vec<bool>,
}

impl Round {
    pub(crate) fn load(db: &Connection, id: &str) -> Result<Self> {
        Self::of(db, CardGame::find(db, id, CardKind::TwentyFour)?)
    }

    pub(super) fn of(db: &Connection, stored: CardGame) -> Result<Self> {
        let Setup { deck, seconds, private_tries, .. } = stored.setup(db)?;
        let game = Game::restore(stored.players.len(), &deck, &stored.entries(db)?);
        let game = game.ok_or_else(|| Error::damaged("a game of 24 points lacks its seats or its deck"))?;
        let on_phone = games::phone_keys(db, &stored.id, stored.players.len())?.iter().map(Option::is_some).collect();
        Ok(Self { stored, game, seconds, private_tries, on_phone })
    }

    /// Whether a seat is played at the host's own screen.
    pub(super) fn is_local(&self, seat: usize) -> bool {
        !self.on_phone[seat] && self.stored.players[seat].computer.is_none()
    }
}
