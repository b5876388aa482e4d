//! A final whose players are no longer the champions, as after a sheet is corrected.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{StoredBanquet, finals::champions, sittings::Sittings};
use crate::{Result, edge::clock, games, play::Game, store::sql};

/// How a round of the final differs from the champions that should play it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct StaleRound {
    /// Counted from 0.
    pub round: usize,
    /// Champions who are not in it.
    pub missing: Vec<String>,
    /// Those in it who are champions no longer.
    pub dethroned: Vec<String>,
}

impl Sittings {
    /// Those whose players are not the champions of what went before it.
    pub(super) fn stale_rounds(&self, db: &Connection) -> Result<Vec<StaleRound>> {
        let mut stale = Vec::new();
        for (round, heats) in self.finals().into_iter().enumerate() {
            let (mut missing, mut dethroned) = (champions(&self.feeding(round)), Vec::new());
            for heat in heats {
                for (seat, player) in Game::load(db, heat.key)?.players.into_iter().enumerate() {
                    match missing.iter().position(|champion| champion.is(&player.name, player.person_id.as_ref())) {
                        Some(place) => drop(missing.remove(place)),
                        // Whoever the host added by hand is meant to be there.
                        None => dethroned.extend((seat < heat.start_seats).then_some(player.name)),
                    }
                }
            }
            if !(missing.is_empty() && dethroned.is_empty()) {
                let missing = missing.into_iter().map(|champion| champion.name.clone()).collect();
                stale.push(StaleRound { round, missing, dethroned });
            }
        }
        Ok(stale)
    }

    /// It changes with the draw, and with every further difference.
    fn digest(&self, stale: &[StaleRound]) -> String {
        games::id_for((self.finals().first().map(|heats| &heats[0].draw), stale))
    }
}

impl StoredBanquet {
    /// The first round that is out of date, and whether the host has let the final stand as it is.
    pub(super) fn stale_final(&self, db: &Connection, games: &Sittings) -> Result<Option<(StaleRound, bool)>> {
        let stale = games.stale_rounds(db)?;
        Ok(stale.first().cloned().map(|first| (first, self.kept_final == Some(games.digest(&stale)))))
    }

    pub(crate) fn has_stale_final(&self, db: &Connection) -> Result<bool> {
        Ok(self.stale_final(db, &self.sittings(db)?)?.is_some_and(|(_, is_kept)| !is_kept))
    }

    pub(super) fn keep_final(&self, db: &Connection, on: bool) -> Result<()> {
        let games = self.sittings(db)?;
        let digest = on.then_some(games.digest(&games.stale_rounds(db)?));
        sql!("keep_final").run(db, (digest, clock::now_ms(), self.key))
    }
}
