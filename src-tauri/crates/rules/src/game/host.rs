//! What the host does besides recording throws.

use super::{Crown, Game, Seat};
use crate::{Correction, Custom, Customs, Dice, Presence, Prizes, Reward, RuleError, turns::Result};

impl Game {
    pub(crate) fn stop(&mut self) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.stopped = true;
        self.rank_anew();
        Ok(())
    }

    pub(crate) fn join(&mut self) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.turns.add_seat()?;
        self.won.push(Prizes::default());
        self.rank_anew();
        Ok(())
    }

    pub(crate) fn set_presence(&mut self, seat: Seat, presence: Presence) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.crown = self.turns.set_presence(self.known(seat)?, presence)?.or(self.crown);
        self.turns.keep_limits();
        self.rank_anew();
        Ok(())
    }

    /// The host's word holds after the end too, but never reopens play.
    pub(crate) fn correct(&mut self, correction: Correction) -> Result<()> {
        match correction {
            Correction::Give { seat, tier } => self.shift(tier, None, Some(self.known(seat)?))?,
            Correction::TakeBack { seat, tier } => self.shift(tier, Some(self.known(seat)?), None)?,
            Correction::Move { from, to, tier } => self.shift(tier, Some(self.known(from)?), Some(self.known(to)?))?,
            Correction::SetCrown(_) if self.is_ranked() => return Err(RuleError::RankedByThrows),
            Correction::SetCrown(crown) => {
                self.turns.challenge(self.known(crown.seat)?);
                self.note_title_throw(crown);
                self.crown = Some(crown);
            }
        }
        self.go_on();
        Ok(())
    }

    /// The title as `seat` would hold it with these faces, which must play for it.
    pub fn title_throw(&self, seat: Seat, dice: Dice) -> Result<Crown> {
        match self.terms.rules().rank_and_reward(dice) {
            (rank, Some(Reward::Zhuangyuan)) => Ok(Crown { seat: self.known(seat)?, dice, level: rank.level() }),
            _ => Err(RuleError::NoSuchTitleThrow),
        }
    }

    /// `counted` is the title throws that still count, oldest first.
    pub(crate) fn mend_crown(&mut self, counted: &[Crown], crown: Option<Crown>) -> Result<()> {
        if self.is_ranked() {
            return Err(RuleError::RankedByThrows);
        }
        match crown.map(|crown| self.known(crown.seat)).transpose()? {
            holder if holder == self.crown.map(|crown| crown.seat) => {}
            Some(holder) => self.turns.challenge(holder),
            None => self.turns.reopen_contest(),
        }
        self.latest_titles.clear();
        for thrown in counted.iter().copied().chain(crown) {
            self.note_title_throw(thrown);
        }
        self.crown = crown;
        Ok(())
    }

    pub(crate) fn come_back(&mut self, seat: Seat) -> Result<()> {
        self.set_presence(seat, Presence::Playing)?;
        self.turns.restore_missed_throw(seat);
        Ok(())
    }

    pub(crate) fn set_customs(&mut self, customs: Customs) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.turns.set_max_players(customs.max_players())?;
        if !customs.has(Custom::VoidSkips) {
            self.turns.forgive_skips();
        }
        self.terms = self.terms.with_customs(customs);
        Ok(())
    }

    pub(crate) fn call_last_round(&mut self, round: u32) -> Result<()> {
        self.turn().ok_or(RuleError::GameOver)?;
        self.turns.call_last_round(round)
    }

    /// Whether there is a stop or a last round to lift, and still something to play for.
    pub fn can_carry_on(&self) -> bool {
        if self.stopped {
            return self.turns.turn().is_some();
        }
        self.turns.is_cut_short() || (self.turns.is_out_of_rounds() && self.pool.total() > 0)
    }

    pub(crate) fn carry_on(&mut self) -> Result<()> {
        if !self.can_carry_on() {
            return Err(if self.turn().is_some() { RuleError::NotEnded } else { RuleError::GameOver });
        }
        if !std::mem::take(&mut self.stopped) {
            self.turns.lift_last_round();
        }
        self.rank_anew();
        self.go_on();
        Ok(())
    }

    /// By seat, how what is left would be shared out among those who have not gone home: the largest prize
    /// first, each to whoever then has the fewest. Of equals, whoever has the smaller prizes comes first
    /// (the title is the largest), and then the earlier seat.
    pub fn shares(&self) -> Result<Vec<Prizes>> {
        if self.pool.total() == 0 {
            return Err(RuleError::NothingToShare);
        }
        let tiers = self.terms.rules().tiers();
        let mut shares = vec![Prizes::default(); self.won.len()];
        for &tier in &tiers {
            for _ in 0..self.pool[tier] {
                let wealth = |&seat: &usize| {
                    let counts: Vec<u32> =
                        tiers.iter().map(|&tier| self.won[seat][tier] + shares[seat][tier]).collect();
                    let holds_title = self.crown.is_some_and(|crown| crown.seat.0 == seat);
                    (counts.iter().sum::<u32>(), holds_title, counts)
                };
                let present = (0..self.won.len()).filter(|&seat| self.presence()[seat] != Presence::Left);
                let poorest = present.min_by_key(wealth).ok_or(RuleError::NothingToShare)?;
                shares[poorest][tier] += 1;
            }
        }
        Ok(shares)
    }

    pub(crate) fn share(&mut self, seat: Seat, prizes: Prizes) -> Result<()> {
        self.hand_out(self.known(seat)?, prizes)?;
        self.go_on();
        Ok(())
    }
}
