//! What a game's result holds beyond its position. It is added up as play goes, so a throw reads no earlier one.

use bobing_rules::{Award, Dice, Log, Outcome, Rank, RuleSet, Seat, Step, Throw, Verdict};

use super::event::Event;

#[derive(Default)]
pub(super) struct Totals {
    /// Undone ones included.
    pub(super) throws: u32,
    pub(super) corrections: u32,
    /// By seat, up to the last that has thrown.
    fortunes: Vec<Fortune>,
}

/// What a seat's dice did, beyond the prizes it holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Fortune {
    pub(super) thrown_prizes: u32,
    pub(super) fair_prizes: f64,
    pub(super) best: Option<(Rank, Dice)>,
}

impl Totals {
    /// Counts afresh, as an undo cannot be subtracted.
    pub(super) fn of(log: &Log, events: &[Event]) -> Self {
        let mut totals = Self::default();
        for (index, before, _) in log.standing() {
            totals.add(events[index].step, before.terms().rules(), before.prize_chance());
        }
        totals.throws = events.iter().filter(|event| event.is_throw()).count() as u32;
        totals
    }

    /// `prize_chance` is the chance just before the step.
    pub(super) fn add(&mut self, step: Step, rules: RuleSet, prize_chance: f64) {
        match step {
            Step::Throw(Verdict { outcome, .. }) => {
                self.throws += 1;
                self.fortunes.resize(self.fortunes.len().max(outcome.seat.0 + 1), Fortune::default());
                self.fortunes[outcome.seat.0].add(outcome, rules, prize_chance);
            }
            Step::Correct(_) => self.corrections += 1,
            _ => {}
        }
    }

    pub(super) fn fortune(&self, seat: Seat) -> Fortune {
        self.fortunes.get(seat.0).copied().unwrap_or_default()
    }
}

impl Fortune {
    fn add(&mut self, Outcome { throw, award, .. }: Outcome, rules: RuleSet, prize_chance: f64) {
        self.thrown_prizes += u32::from(matches!(award, Award::Prize(_)));
        if throw != Throw::Void {
            self.fair_prizes += prize_chance;
        }
        if let Some(dice) = throw.dice()
            && self.best.is_none_or(|(best, _)| rules.rank(dice) > best)
        {
            self.best = Some((rules.rank(dice), dice));
        }
    }
}
