//! Whether a call still fits the game.

use bobing_rules::Status;
use rusqlite::Connection;

use super::{CaptainsAnswer, CaptainsCall, OwnTable, own_table::TableGame};
use crate::{
    Result,
    play::{Game, GameAt, LogEntry, Table},
};

impl OwnTable {
    /// The game that a call was meant for, or else the clash. What was done and undone again is no change.
    pub(super) fn unchanged_game(
        &self,
        db: &Connection,
        at: &GameAt,
        call: &CaptainsCall,
    ) -> Result<std::result::Result<&TableGame, CaptainsAnswer>> {
        let Some(own) = self.game(&at.game_id) else {
            return Ok(Err(CaptainsAnswer::Clash { reason: "other-game", added: Vec::new(), undone: 0 }));
        };
        let game = Game::load(db, own.key)?;
        let (added, undone, is_unchanged) = if game.revision == at.revision {
            (Vec::new(), 0, true)
        } else {
            let (added, undone) = Table::load(db, own.key)?.changes_since(at.revision)?;
            // A sheet is what the host calls time for.
            let is_harmless = |entry: &LogEntry| *entry == LogEntry::Stop && matches!(call, CaptainsCall::Sheet { .. });
            let is_unchanged =
                at.revision < game.revision && !game.by_hand && undone == 0 && added.iter().all(is_harmless);
            (added, undone, is_unchanged)
        };
        let is_over = game.status != Status::Playing;
        let fits = match call {
            CaptainsCall::Throw { .. } => is_unchanged && !is_over,
            CaptainsCall::Undo => is_unchanged && !game.by_hand && self.game_id() == Some(own.id.as_str()),
            CaptainsCall::WithdrawSheet => is_unchanged || !game.by_hand,
            _ => is_unchanged,
        };
        let reason = match (game.by_hand, is_over) {
            (true, _) => "sheet",
            (_, true) => "over",
            _ => "moved-on",
        };
        Ok(if fits { Ok(own) } else { Err(CaptainsAnswer::Clash { reason, added, undone }) })
    }
}
