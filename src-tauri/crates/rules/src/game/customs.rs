//! What the customs add to a judged throw.

use std::cmp::Reverse;

use super::{Crown, Game};
use crate::{Award, CrownChange, Custom, Dice, Fall, Outcome, Prizes, Reward, RuleError, Tier, Verdict, turns::Result};

impl Game {
    pub(crate) fn under_customs(&self, outcome: Outcome) -> Verdict {
        let Some(dice) = outcome.throw.dice() else { return outcome.into() };
        Verdict { extra: self.extra(dice, outcome.award), fall: self.fall(outcome, dice), ..outcome.into() }
    }

    fn extra(&self, dice: Dice, award: Award) -> Prizes {
        let keeps = |custom: Custom| self.terms.customs().has(custom) && self.turns.plays_for_prizes();
        match award.reward() {
            Some(Reward::Prize(Tier::Sijin)) if keeps(Custom::Carry) => self.carried(match dice.count(4) {
                1 => Some(Tier::Yixiu),
                2 => Some(Tier::Erju),
                _ => None,
            }),
            Some(Reward::Zhuangyuan) => match (dice.count(4), dice.count(1)) {
                (4, 2) if keeps(Custom::GoldenDuitang) => Prizes { duitang: self.pool.duitang, ..Prizes::default() },
                (6, _) if keeps(Custom::SixReds) => self.pool,
                _ => Prizes::default(),
            },
            _ => Prizes::default(),
        }
    }

    /// One of that tier, if any is left to play for.
    pub(super) fn carried(&self, tier: Option<Tier>) -> Prizes {
        let mut prizes = Prizes::default();
        if let Some(tier) = tier.filter(|_| self.turns.plays_for_prizes()) {
            prizes[tier] = self.pool[tier].min(1);
        }
        prizes
    }

    /// The title that a throw gives up: its thrower's own, where only the latest throw counts.
    fn given_up(&self, outcome: Outcome) -> Option<Crown> {
        let replaces =
            self.terms.customs().has(Custom::LatestTitle) && outcome.award == Award::Crown(CrownChange::Below);
        self.crown.filter(|crown| replaces && crown.seat == outcome.seat)
    }

    fn fall(&self, outcome: Outcome, dice: Dice) -> Option<Fall> {
        let held = self.given_up(outcome)?;
        let rank = |dice: Dice| self.terms.rules().rank(dice);
        let rivals = self.latest_titles.iter().filter(|rival| rival.seat != held.seat);
        // Of equals the earlier wins, and every rival threw before this throw.
        match rivals.min_by_key(|rival| Reverse(rank(rival.dice))) {
            Some(rival) if rank(rival.dice) >= rank(dice) => Some(Fall::LostTo(rival.seat)),
            _ => (rank(dice) < rank(held.dice)).then_some(Fall::Lowered),
        }
    }

    pub(super) fn book_customs(&mut self, Verdict { outcome, extra, fall, .. }: Verdict) -> Result<()> {
        self.hand_out(self.known(outcome.seat)?, extra)?;
        if let Some(held) = self.given_up(outcome) {
            let crown = match fall {
                Some(Fall::LostTo(seat)) => self.latest_titles.iter().copied().find(|rival| rival.seat == seat),
                _ => outcome.throw.dice().zip(outcome.level).map(|(dice, level)| Crown { dice, level, ..held }),
            };
            self.crown = Some(crown.ok_or(RuleError::BrokenLog)?);
        }
        Ok(())
    }

    /// Kept under any customs, as a table may take up [`Custom::LatestTitle`] in mid-game.
    pub(super) fn note_title_throw(&mut self, thrown: Crown) {
        self.latest_titles.retain(|earlier| earlier.seat != thrown.seat);
        self.latest_titles.push(thrown);
    }
}
