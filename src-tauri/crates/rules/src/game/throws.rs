//! Judging a throw, and booking it.

use std::hint::select_unpredictable;

use super::{Crown, Game, Seat};
use crate::{
    Award, Call, CrownChange, Custom, Noted, Outcome, Presence, Reward, RuleError, Throw, Tier, Verdict, turns::Result,
};

impl Game {
    /// Plays the next turn.
    #[inline(always)]
    pub fn throw(&mut self, throw: Throw) -> Result<Outcome> {
        let outcome = self.judge(throw)?;
        if self.terms.customs().change_winnings() {
            self.record_verdict(self.under_customs(outcome))?;
        } else {
            self.record(outcome)?;
        }
        Ok(outcome)
    }

    /// What `throw` would do if it came next.
    #[inline(always)]
    pub fn judge(&self, throw: Throw) -> Result<Outcome> {
        let Some(seat) = self.turn() else { return Err(RuleError::GameOver) };
        let rules = self.terms.rules();
        let Some((rank, reward)) = throw.dice().map(|dice| rules.rank_and_reward(dice)) else {
            if throw == Throw::Blank && self.phase().needs_faces() {
                return Err(RuleError::FacesNeeded);
            }
            return Ok(Outcome { seat, throw, level: None, award: Award::Nothing });
        };
        let award = match reward {
            Some(Reward::Zhuangyuan) => Award::Crown(match self.crown {
                None => CrownChange::Crowned,
                Some(crown) if rank <= rules.rank(crown.dice) => CrownChange::Below,
                Some(crown) if crown.seat == seat => CrownChange::Improved,
                Some(_) => CrownChange::Took,
            }),
            // Chosen without branches: dice are unpredictable, and a simulation spent most of its time on wrong guesses.
            _ => {
                let tier = if let Some(Reward::Prize(tier)) = reward { tier } else { Tier::Yixiu };
                select_unpredictable(reward.is_some(), self.award_for(tier), Award::Nothing)
            }
        };
        Ok(Outcome { seat, throw, level: Some(rank.level()), award })
    }

    /// What a throw or a call would do if it came next, with all that the customs add.
    pub fn referee(&self, noted: Noted) -> Result<Verdict> {
        match noted {
            Noted::Throw(throw) => Ok(self.under_customs(self.judge(throw)?)),
            Noted::Call(call) => self.judge_call(call),
        }
    }

    /// The blank throws of everyone whose turn comes before `seat`'s.
    pub fn blanks_before(&self, seat: Seat) -> Result<Vec<Verdict>> {
        self.turn().ok_or(RuleError::GameOver)?;
        let no_turn = RuleError::NoTurnLeft { seat: seat.0 };
        if self.presence()[self.known(seat)?.0] != Presence::Playing {
            return Err(no_turn);
        }
        let (mut game, mut blanks) = (self.clone(), Vec::new());
        while game.turn().ok_or_else(|| no_turn.clone())? != seat {
            blanks.push(game.throw(Throw::Blank)?.into());
        }
        Ok(blanks)
    }

    fn judge_call(&self, call: Call) -> Result<Verdict> {
        let outcome = Outcome { award: self.award_for(call.tier()), ..self.judge(Throw::Blank)? };
        if call.carries().is_some() && !self.terms.customs().has(Custom::Carry) {
            return Err(RuleError::CarryIsOff);
        }
        Ok(Verdict { call: Some(call), extra: self.carried(call.carries()), ..outcome.into() })
    }

    #[inline(always)]
    fn award_for(&self, tier: Tier) -> Award {
        // A prize that the host took back during the ending is not played for again.
        let stocked = if self.turns.plays_for_prizes() { Award::Prize(tier) } else { Award::Nothing };
        select_unpredictable(self.pool.counts()[tier as usize] == 0, Award::SoldOut(tier), stocked)
    }

    /// Books a verdict as it was given at the time, so a later fix to the rules cannot change a past game.
    pub(crate) fn record_verdict(&mut self, verdict: Verdict) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.book_customs(verdict).map_err(|_| RuleError::BrokenLog)?;
        self.record(verdict.outcome)
    }

    #[inline(always)]
    fn record(&mut self, outcome: Outcome) -> Result<()> {
        let Outcome { seat, throw, level, award } = outcome;
        if self.turn() != Some(seat) {
            return Err(if self.turn().is_some() { RuleError::BrokenLog } else { RuleError::GameOver });
        }
        let thrown = throw.dice().zip(level).map(|(dice, level)| Crown { seat, dice, level });
        if throw == Throw::Void && self.terms.customs().has(Custom::VoidSkips) {
            self.turns.skip_next_turn_of(seat);
        }
        match award {
            Award::Nothing | Award::SoldOut(_) => self.pass_turn(thrown),
            Award::Prize(tier) => {
                self.shift(tier, None, Some(seat)).map_err(|_| RuleError::BrokenLog)?;
                self.pass_turn(thrown);
            }
            Award::Crown(CrownChange::Below) => {
                self.note_title_throw(thrown.ok_or(RuleError::BrokenLog)?);
                self.pass_turn(thrown);
            }
            Award::Crown(_) if self.is_ranked() => self.pass_turn(thrown),
            Award::Crown(_) => {
                self.note_title_throw(thrown.ok_or(RuleError::BrokenLog)?);
                self.crown = thrown;
                self.turns.after_crowning_throw(seat);
            }
        }
        self.go_on();
        self.rolls += 1;
        Ok(())
    }

    #[inline(always)]
    fn pass_turn(&mut self, thrown: Option<Crown>) {
        if self.turns.plays_for_prizes() {
            self.turns.pass_round();
        } else if self.is_ranked() {
            self.book_ranked(thrown.map(|thrown| thrown.dice));
        } else if let Some(best_of_the_last_lap) = self.turns.after_throw(thrown) {
            self.crown = Some(best_of_the_last_lap);
        }
    }
}
