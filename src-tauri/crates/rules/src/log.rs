use crate::{Award, Crown, Customs, Dice, Game, Outcome, Presence, Prizes, RuleError, Seat, Tier, Verdict};

/// One entry of a game's append-only record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    Throw(Verdict),
    /// Someone takes a new seat, after the last.
    Join,
    /// Whoever is in play again by this waits for the next lap.
    Presence(Seat, Presence),
    /// Someone is in play again, and is owed the throw of this lap if they missed it.
    Return(Seat),
    Correct(Correction),
    /// Puts right a title throw that was noted wrongly, or not at all.
    MendCrown {
        /// One of [`Log::counted_titles`], which then counts for nothing.
        mistaken: Option<(Seat, Dice)>,
        /// From [`Game::title_throw`]; `None` leaves the title vacant.
        crown: Option<Crown>,
    },
    /// One seat's part of what was left. See [`Game::shares`].
    Share(Seat, Prizes),
    /// The customs from here on.
    Customs(Customs),
    /// Play for prizes ends with this round. In a contest, the next lap decides.
    LastRound(u32),
    Stop,
    /// Lifts a stop, or else the last round.
    CarryOn,
    /// Takes back the latest step that still stands, with any that it follows.
    Undo,
}

/// The plainest kinds of [`Step`].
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

/// A game with its past, so that any number of steps can be undone.
#[derive(Clone, Debug)]
pub struct Log {
    game: Game,
    standing: Vec<Taken>,
    count: usize,
}

#[derive(Clone, Debug)]
struct Taken {
    /// Among all steps, undone ones too.
    index: usize,
    step: Step,
    follows: bool,
    before: Game,
}

impl Log {
    pub fn new(game: Game) -> Self {
        Self { game, standing: Vec::new(), count: 0 }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Appends an action. One that is refused changes nothing.
    pub fn push(&mut self, action: Action) -> Result<(), RuleError> {
        self.take(match action {
            Action::Throw(outcome) => Step::Throw(self.game.under_customs(outcome)),
            Action::Join => Step::Join,
            Action::Presence(seat, presence) => Step::Presence(seat, presence),
            Action::Correct(correction) => Step::Correct(correction),
            Action::Stop => Step::Stop,
            Action::Undo => Step::Undo,
        })
    }

    /// Appends a step. One that is refused changes nothing.
    pub fn take(&mut self, step: Step) -> Result<(), RuleError> {
        self.append(step, false)
    }

    /// Appends a step that is undone together with the one before it.
    pub fn follow_with(&mut self, step: Step) -> Result<(), RuleError> {
        self.append(step, true)
    }

    /// How many of the standing steps an undo would take back.
    pub fn undoable(&self) -> usize {
        let first = self.standing.iter().rposition(|taken| !taken.follows).unwrap_or(0);
        self.standing.len() - first
    }

    fn append(&mut self, step: Step, follows: bool) -> Result<(), RuleError> {
        let mut game = self.game.clone();
        match step {
            Step::Throw(verdict) => game.record_verdict(verdict)?,
            Step::Join => game.join()?,
            Step::Presence(seat, presence) => game.set_presence(seat, presence)?,
            Step::Return(seat) => game.come_back(seat)?,
            Step::Correct(Correction::SetCrown(crown)) if !self.title_throws().any(|(_, thrown)| thrown == crown) => {
                return Err(RuleError::NoSuchTitleThrow);
            }
            Step::Correct(correction) => game.correct(correction)?,
            Step::MendCrown { mistaken, crown } => {
                let mut counted = self.counted_titles();
                if mistaken.is_some_and(|mistaken| !strike(&mut counted, mistaken)) {
                    return Err(RuleError::NoSuchTitleThrow);
                }
                game.mend_crown(&counted, crown)?;
            }
            Step::Share(seat, prizes) => game.share(seat, prizes)?,
            Step::Customs(customs) => game.set_customs(customs)?,
            Step::LastRound(round) => game.call_last_round(round)?,
            Step::Stop => game.stop()?,
            Step::CarryOn => game.carry_on()?,
            Step::Undo => {
                let kept = self.standing.len() - self.undoable();
                game = self.standing.drain(kept..).next().ok_or(RuleError::NothingToUndo)?.before;
            }
        }
        let before = std::mem::replace(&mut self.game, game);
        if step != Step::Undo {
            self.standing.push(Taken { index: self.count, step, follows, before });
        }
        self.count += 1;
        Ok(())
    }

    /// The steps not undone, oldest first: each one's index among all that were appended,
    /// with the game just before it and just after it.
    pub fn standing(&self) -> impl DoubleEndedIterator<Item = (usize, &Game, &Game)> + ExactSizeIterator {
        self.standing.iter().enumerate().map(|(place, taken)| {
            (taken.index, &taken.before, self.standing.get(place + 1).map_or(&self.game, |next| &next.before))
        })
    }

    /// The throws that played for the title and still count, each with its number among the game's throws.
    pub fn title_throws(&self) -> impl Iterator<Item = (u32, Crown)> {
        let counted = self.counted_titles();
        let thrown = self.standing.iter().filter_map(|taken| Some((taken.before.rolls() + 1, taken.title_throw()?)));
        thrown.filter(move |(_, crown)| counted.contains(crown))
    }

    /// The title throws and those that the host named, less the mistaken ones. The host's choice counts as the latest.
    pub fn counted_titles(&self) -> Vec<Crown> {
        let start = self.standing.first().map_or(&self.game, |first| &first.before);
        let mut counted = Vec::from_iter(start.crown());
        for taken in &self.standing {
            let (mistaken, chosen) = match taken.step {
                Step::MendCrown { mistaken, crown } => (mistaken, crown),
                Step::Correct(Correction::SetCrown(crown)) => (None, Some(crown)),
                _ => (None, None),
            };
            for thrown in mistaken.into_iter().chain(chosen.map(|crown| (crown.seat, crown.dice))) {
                strike(&mut counted, thrown);
            }
            counted.extend(chosen.or(taken.title_throw()));
        }
        counted
    }
}

impl Taken {
    fn title_throw(&self) -> Option<Crown> {
        match self.step {
            Step::Throw(Verdict { outcome: Outcome { seat, throw, level, award: Award::Crown(_) }, .. }) => {
                Some(Crown { seat, dice: throw.dice()?, level: level? })
            }
            _ => None,
        }
    }
}

/// Removes the latest such throw, and answers whether there was one.
fn strike(counted: &mut Vec<Crown>, thrown: (Seat, Dice)) -> bool {
    let place = counted.iter().rposition(|crown| (crown.seat, crown.dice) == thrown);
    place.map(|place| counted.remove(place)).is_some()
}
