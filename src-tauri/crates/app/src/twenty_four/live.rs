//! What a turn has that is not worth storing: its clock, and the expression being built.
//! After a restart the player thus gets their whole time again.

use std::collections::HashMap;

use bobing_twenty_four::Draft;

use crate::{App, card_games::CardGame, edge::clock::Stopwatch};

#[derive(Clone, Default)]
pub(super) struct LiveTurn {
    pub(super) draft: Option<Draft>,
    pub(super) clock: Option<Stopwatch>,
}

/// By game, with the revision that each belongs to.
type LiveTurns = HashMap<String, (u32, LiveTurn)>;

impl App {
    pub(super) fn with_live_turn<T>(&self, game: &CardGame, work: impl FnOnce(&mut LiveTurn) -> T) -> T {
        self.memory.with(|all: &mut LiveTurns| {
            let (revision, turn) = all.entry(game.id.clone()).or_default();
            if *revision < game.revision {
                (*revision, *turn) = (game.revision, LiveTurn::default());
            }
            // A reader that a move has overtaken must not see the next player's turn as its own.
            if *revision == game.revision { work(turn) } else { work(&mut LiveTurn::default()) }
        })
    }
}
