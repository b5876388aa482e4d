use crate::{Award, Crown, Game, Outcome, Presence, RuleError, Seat, Tier};

/// One entry of a game's append-only record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Outcome),
    /// Someone takes a new seat, after the last.
    Join,
    Presence(Seat, Presence),
    Correct(Correction),
    Stop,
    /// Takes back the latest action that still stands.
    Undo,
}

/// How the host applies a table's own customs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    Give {
        seat: Seat,
        tier: Tier,
    },
    TakeBack {
        seat: Seat,
        tier: Tier,
    },
    Move {
        from: Seat,
        to: Seat,
        tier: Tier,
    },
    /// Must be one of the game's title throws.
    SetCrown(Crown),
}

/// A game with its past, so that any number of actions can be undone.
#[derive(Clone, Debug)]
pub struct Log {
    game: Game,
    /// For each action that stands: its index among all actions, and the game before it.
    standing: Vec<(usize, Game)>,
    actions: Vec<Action>,
}

impl Log {
    pub fn new(game: Game) -> Self {
        Self { game, standing: Vec::new(), actions: Vec::new() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Appends an action. One that is refused changes nothing.
    pub fn push(&mut self, action: Action) -> Result<(), RuleError> {
        let before = self.game.clone();
        match action {
            Action::Throw(outcome) => self.game.record(outcome)?,
            Action::Join => self.game.join()?,
            Action::Presence(seat, presence) => self.game.set_presence(seat, presence)?,
            Action::Correct(Correction::SetCrown(crown)) if !self.title_throws().any(|(_, thrown)| thrown == crown) => {
                return Err(RuleError::NoSuchTitleThrow);
            }
            Action::Correct(correction) => self.game.correct(correction)?,
            Action::Stop => self.game.stop()?,
            Action::Undo => self.game = self.standing.pop().ok_or(RuleError::NothingToUndo)?.1,
        }
        if action != Action::Undo {
            self.standing.push((self.actions.len(), before));
        }
        self.actions.push(action);
        Ok(())
    }

    /// The actions not undone, oldest first: each one's index among all that were pushed,
    /// with the game just before it and just after it.
    pub fn standing(&self) -> impl Iterator<Item = (usize, &Game, &Game)> {
        let afters = self.standing.iter().skip(1).map(|(_, game)| game).chain([&self.game]);
        self.standing.iter().zip(afters).map(|((index, before), after)| (*index, before, after))
    }

    /// The throws that played for the title, each with its number among the game's throws.
    pub fn title_throws(&self) -> impl Iterator<Item = (u32, Crown)> {
        self.standing.iter().filter_map(|(index, before)| match self.actions[*index] {
            Action::Throw(Outcome { seat, throw, level, award: Award::Crown(_) }) => {
                Some((before.rolls() + 1, Crown { seat, dice: throw.dice()?, level: level? }))
            }
            _ => None,
        })
    }
}
