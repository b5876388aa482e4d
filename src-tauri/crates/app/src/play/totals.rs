//! What a game's result holds beyond its position. It is added up as play goes, so a throw reads no earlier one.

use bobing_rules::{Award, Dice, Log, Outcome, Rank, RuleSet, Seat, Step, Throw, Verdict};

use super::event::Event;

#[derive(Default)]
pub(super) struct Totals {
    /// Undone ones included.
    pub(super) throws: u32,
    pub(super) corrections: u32,
    /// Something was thrown or given, even if it was undone.
    pub(super) has_play: bool,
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
    /// Counts afresh, as an undo or a mistaken throw cannot be subtracted.
    pub(super) fn of(log: &Log, events: &[Event]) -> Self {
        let mut totals = Self::default();
        let counted = log.counted_titles();
        for (index, before, _) in log.standing() {
            let (step, rules) = (events[index].step, before.terms().rules());
            totals.count(step, before.prize_chance());
            let stands = |&(seat, dice): &(Seat, Dice)| {
                before.title_throw(seat, dice).ok().is_none_or(|thrown| counted.contains(&thrown))
            };
            totals.note_best(faces_of(step).filter(stands), rules);
        }
        totals.throws = events.iter().filter(|event| event.is_throw()).count() as u32;
        totals.has_play = events.iter().any(|event| is_play(event.step));
        totals
    }

    /// `prize_chance` is the chance just before the step.
    pub(super) fn add(&mut self, step: Step, rules: RuleSet, prize_chance: f64) {
        self.has_play |= is_play(step);
        self.count(step, prize_chance);
        self.note_best(faces_of(step), rules);
    }

    fn count(&mut self, step: Step, prize_chance: f64) {
        match step {
            Step::Throw(Verdict { outcome, .. }) => {
                self.throws += 1;
                self.fortune_mut(outcome.seat).add(outcome, prize_chance);
            }
            Step::Correct(_) | Step::MendCrown { .. } => self.corrections += 1,
            _ => {}
        }
    }

    fn note_best(&mut self, thrown: Option<(Seat, Dice)>, rules: RuleSet) {
        let Some((seat, dice)) = thrown else { return };
        let best = &mut self.fortune_mut(seat).best;
        if best.is_none_or(|(best, _)| rules.rank(dice) > best) {
            *best = Some((rules.rank(dice), dice));
        }
    }

    fn fortune_mut(&mut self, seat: Seat) -> &mut Fortune {
        self.fortunes.resize(self.fortunes.len().max(seat.0 + 1), Fortune::default());
        &mut self.fortunes[seat.0]
    }

    pub(super) fn fortune(&self, seat: Seat) -> Fortune {
        self.fortunes.get(seat.0).copied().unwrap_or_default()
    }
}

impl Fortune {
    fn add(&mut self, Outcome { throw, award, .. }: Outcome, prize_chance: f64) {
        self.thrown_prizes += u32::from(matches!(award, Award::Prize(_)));
        if throw != Throw::Void {
            self.fair_prizes += prize_chance;
        }
    }
}

fn is_play(step: Step) -> bool {
    matches!(step, Step::Throw(_) | Step::Correct(_) | Step::MendCrown { .. } | Step::Share(..))
}

/// What someone threw, by the record or by the host's word.
fn faces_of(step: Step) -> Option<(Seat, Dice)> {
    match step {
        Step::Throw(Verdict { outcome, .. }) => Some((outcome.seat, outcome.throw.dice()?)),
        Step::MendCrown { crown, .. } => crown.map(|crown| (crown.seat, crown.dice)),
        _ => None,
    }
}
