//! A game as one computer has it, and when one such version holds all that another does.
//! Card games lack some of the columns named here.

use rusqlite::Connection;

use super::rows::{Cell, Edit, StoredRow};
use crate::{
    Error, Result, games,
    store::{Family, sql},
};

pub(super) const BIN: Edit = &["bin_edited_at", "deleted_at"];
/// A copy's id only ever grows, so it is merged like an edit.
pub(super) const GAME_EDITS: [Edit; 6] = [
    BIN,
    &["id"],
    &["edited_at", "title"],
    &["dated_at", "played_on", "year_only"],
    &["dice_chosen_at", "real_dice"],
    &["chosen_at"],
];
pub(super) const SEAT_EDITS: [Edit; 2] =
    [&["named_at", "given_name", "name_seen", "person_id"], &["dice_chosen_at", "real_dice"]];
pub(super) const PLACE: &[&str] = &["banquet_id", "stage", "table_number", "draw", "seated_at"];

/// What means nothing on another computer, or is worked out anew.
const LOCAL_TO_GAME: [&str; 6] = ["key", "home_banquet", "banquet", "binned_at", "set_aside", "rivals"];
const LOCAL_TO_SEAT: [&str; 4] = ["game", "own_person", "person", "name"];

#[derive(Clone, PartialEq)]
pub(super) struct Version {
    /// Ours, if we have it.
    pub(super) key: Option<i64>,
    pub(super) row: StoredRow,
    pub(super) seats: Vec<StoredRow>,
    pub(super) log: Vec<StoredRow>,
}

fn without(mut row: StoredRow, columns: &[&str]) -> StoredRow {
    columns.iter().for_each(|column| row.set(column, None));
    row
}

fn is_kind(event: &StoredRow, kinds: &[&str]) -> bool {
    matches!(event.cell("kind"), Cell::Text(kind) if kinds.contains(&kind.as_str()))
}

/// Two referees may note the same throw at different times. A join does not say who joined, so its time tells.
fn is_same_event(a: &StoredRow, b: &StoredRow) -> bool {
    let when = ["revision", "at"];
    a.cells_except(&when).eq(b.cells_except(&when)) && (a.cell("at") == b.cell("at") || !is_kind(a, &["join"]))
}

impl Version {
    pub(super) fn load(db: &Connection, family: Family, key: i64) -> Result<Self> {
        let query = if family == Family::Bobing { sql!("game") } else { sql!("card_game") };
        let row = StoredRow::all(db, &query, [key])?.pop().ok_or_else(|| Error::damaged("a game is missing"))?;
        let seats = StoredRow::all(db, &sql!("seats").of(family), [key])?;
        let log = StoredRow::all(db, &sql!("events").of(family), [key])?;
        Ok(Self {
            key: Some(key),
            row: without(row, &LOCAL_TO_GAME),
            seats: seats.into_iter().map(|seat| without(seat, &LOCAL_TO_SEAT)).collect(),
            log: log.into_iter().map(|event| without(event, &["game"])).collect(),
        })
    }

    pub(super) fn id(&self) -> &str {
        if let Cell::Text(id) = self.row.cell("id") { id } else { "" }
    }

    pub(super) fn origin(&self) -> &str {
        games::origin(self.id())
    }

    pub(super) fn is_placed(&self) -> bool {
        *self.row.cell("banquet_id") != Cell::Null
    }

    pub(super) fn is_deleted(&self) -> bool {
        *self.row.cell("deleted_at") != Cell::Null
    }

    /// The log, at a banquet without its stops: time is called there for all tables at once, also for those that
    /// another computer records.
    fn play(&self) -> Vec<&StoredRow> {
        if !self.is_placed() {
            return self.log.iter().collect();
        }
        let (mut play, mut standing_stops) = (Vec::new(), Vec::new());
        for event in &self.log {
            let is_stop = if is_kind(event, &["undo"]) {
                standing_stops.pop().unwrap_or(false)
            } else if *event.cell("follows") == Cell::Integer(1) {
                false
            } else {
                standing_stops.push(is_kind(event, &["stop"]));
                is_kind(event, &["stop"])
            };
            play.extend((!is_stop).then_some(event));
        }
        play
    }

    /// A banquet's game at which people have at most come and gone. The guest list keeps that too.
    pub(super) fn is_unplayed(&self) -> bool {
        self.is_placed() && *self.row.cell("played") == Cell::Integer(0)
    }

    /// All that is neither edited on its own nor in the log.
    pub(super) fn result(&self) -> Vec<&Cell> {
        let of_game = [&GAME_EDITS.concat(), PLACE, &["started_at"]].concat();
        let of_seat = SEAT_EDITS.concat();
        let mut cells: Vec<&Cell> = self.row.cells_except(&of_game).collect();
        self.seats.iter().for_each(|seat| cells.extend(seat.cells_except(&of_seat)));
        cells
    }

    /// Orders versions with the same play and sheet.
    fn tiebreak(&self) -> impl Ord {
        (self.log.len(), self.log.iter().map(|event| event.cell("kind")).collect::<Vec<_>>(), self.result())
    }

    /// Whether nothing that was played or typed in `other` is lost by keeping only this.
    pub(super) fn covers(&self, other: &Self) -> bool {
        if self.origin() != other.origin() {
            // Seated differently in one place: a game that nobody played gives way, at last to the later seating.
            let is_same_place = self.is_placed() && self.row.cells(&PLACE[..4]) == other.row.cells(&PLACE[..4]);
            let is_later = (self.row.cell("seated_at"), self.origin()) > (other.row.cell("seated_at"), other.origin());
            return is_same_place && other.is_unplayed() && (!self.is_unplayed() || is_later);
        }
        if self.is_unplayed() != other.is_unplayed() {
            return other.is_unplayed();
        }
        let (own, others) = (self.play(), other.play());
        let (typed_at, others_typed_at) = (self.row.cell("typed_at"), other.row.cell("typed_at"));
        let holds_it = own.len() >= others.len()
            && typed_at >= others_typed_at
            && own.iter().zip(&others).all(|(a, b)| is_same_event(a, b));
        holds_it && (own.len() > others.len() || typed_at > others_typed_at || self.tiebreak() >= other.tiebreak())
    }
}
