//! What a turn has that is not worth storing: its clock, and the expression being built.
//! After a restart the player thus gets their whole time again.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
    time::Instant,
};

use bobing_twenty_four::Draft;

use crate::card_games::CardGame;

#[derive(Clone, Default)]
pub(super) struct LiveTurn {
    pub(super) draft: Option<Draft>,
    pub(super) clock_started: Option<Instant>,
}

/// By game, with the revision that each belongs to.
#[derive(Default)]
pub(crate) struct LiveTurns(Mutex<HashMap<String, (u32, LiveTurn)>>);

impl LiveTurns {
    pub(super) fn with<T>(&self, game: &CardGame, work: impl FnOnce(&mut LiveTurn) -> T) -> T {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (revision, turn) = all.entry(game.id.clone()).or_default();
        if *revision < game.revision {
            (*revision, *turn) = (game.revision, LiveTurn::default());
        }
        // A reader that a move has overtaken must not see the next player's turn as its own.
        if *revision == game.revision { work(turn) } else { work(&mut LiveTurn::default()) }
    }
}
