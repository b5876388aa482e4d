//! What a captain is shown beside the game. All of it comes unasked, so that it is there when the Wi-Fi is not.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::OwnTable;
use crate::{
    App, Result,
    banquet::SeatedGuest,
    phones::Shown,
    play::{Game, Outcome, TableCard},
};

const RECENT_THROWS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CaptainsView {
    /// Stays the same when the codes are renewed, so the phone keeps its waiting calls under it.
    place: String,
    guests: Vec<CaptainsGuest>,
    card: TableCard,
    /// The game for the prizes, while its contest is shown.
    pub(crate) own_game: Option<Box<Game>>,
    /// The latest first, without the blanks before a noted winner.
    recent: Vec<Outcome>,
    /// How many of those can be undone.
    undoable: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CaptainsGuest {
    number: u32,
    name: String,
    group: Option<String>,
    absent: bool,
    has_left: bool,
    /// In the game for the prizes.
    seat: Option<usize>,
    /// A captain added them, and can take that back.
    is_latecomer: bool,
}

impl App {
    pub(crate) fn captains_view(&self, db: &Connection, table: &OwnTable, shown: &Shown) -> Result<CaptainsView> {
        let game = if let Shown::Bobing { game, .. } = shown { Some(game) } else { None };
        let (recent, undoable) = match game.filter(|game| !game.by_hand) {
            Some(game) => self.with_table(db, &game.id, |played| Ok(played.latest_noted(RECENT_THROWS)))?,
            None => Default::default(),
        };
        let own_game = table.own.as_ref().filter(|_| table.own != table.deciding);
        let mut own_game = own_game.map(|own| Game::load(db, own.key).map(Box::new)).transpose()?;
        own_game.iter_mut().for_each(|game| game.keep_from_guests());
        let arrivals = table.arrivals(db)?;
        let guest = |guest: SeatedGuest| CaptainsGuest {
            is_latecomer: arrivals.iter().any(|arrival| arrival.is_of(&guest)),
            number: guest.number,
            name: guest.name,
            group: guest.group,
            absent: guest.absent,
            has_left: guest.has_left,
            seat: guest.seat,
        };
        Ok(CaptainsView {
            place: table.place(),
            guests: table.guests(db)?.into_iter().map(guest).collect(),
            card: game.map_or_else(|| table.banquet.rules_card(Some(table.number)), |game| game.card())?,
            own_game,
            recent,
            undoable: if table.is_in_final(db)? { 0 } else { undoable },
        })
    }
}
