use crate::{Game, Outcome, RuleError};

/// One entry of a game's append-only record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Outcome),
    Stop,
    /// Takes back the latest action that still stands.
    Undo,
}

/// A game with its past, so that any number of actions can be undone.
#[derive(Clone, Debug)]
pub struct Log {
    game: Game,
    /// For each action that stands: its index among all actions, and the game before it.
    standing: Vec<(usize, Game)>,
    length: usize,
}

impl Log {
    pub fn new(game: Game) -> Self {
        Self { game, standing: Vec::new(), length: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Appends an action. One that is refused changes nothing.
    pub fn push(&mut self, action: Action) -> Result<(), RuleError> {
        let before = self.game.clone();
        match action {
            Action::Throw(outcome) => self.game.record(outcome)?,
            Action::Stop => self.game.stop()?,
            Action::Undo => self.game = self.standing.pop().ok_or(RuleError::NothingToUndo)?.1,
        }
        if action != Action::Undo {
            self.standing.push((self.length, before));
        }
        self.length += 1;
        Ok(())
    }

    /// The actions not undone, oldest first: each one's index among all that were pushed,
    /// with the game just before it and just after it.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Game, &Game)> {
        let afters = self.standing.iter().skip(1).map(|(_, game)| game).chain([&self.game]);
        self.standing.iter().zip(afters).map(|((index, before), after)| (*index, before, after))
    }
}
