//! Whether an action may be taken now. Only new actions are judged; a stored one is entered as it stands.

use crate::{
    Action, Combination, DoudizhuError, Entry, Hand, QuickHand, Rank, Result, SEATS, Sheet, Tally, score::MAX_SCORE,
};

impl Sheet {
    /// The entry to log for an action, or why it is refused.
    pub fn judge(&self, action: &Action) -> Result<Entry> {
        if !self.open_actions().iter().any(|offer| offer.covers(action)) {
            let is_undo = *action == Action::Undo;
            return Err(if is_undo { DoudizhuError::NoStepToUndo } else { DoudizhuError::ActionNotOpen });
        }
        let mut entry = Entry::from(action.clone());
        match (&mut entry.action, &self.hand) {
            (Action::Configure { settings }, _) => settings.check()?,
            (Action::StandIn { seat, .. } | Action::Deal { first: seat } | Action::Void { first: seat }, _) => {
                check_seat(*seat)?
            }
            (Action::Quick { hand }, _) => self.check_quick(*hand)?,
            (Action::SetWild { rank, .. }, _) if rank.is_joker() => {
                return Err(DoudizhuError::BadRank { found: rank.0 });
            }
            (Action::Play { seat, cards, reading }, Some(hand)) => {
                *reading = Some(hand.judge_play(*seat, cards, *reading)?);
            }
            (Action::Finish { tally }, Some(hand)) => hand.check_tally(*tally)?,
            (Action::Settle, Some(hand)) => self.check_room_for(hand)?,
            (Action::Book, Some(hand)) => entry.scored = hand.scored(),
            _ => {}
        }
        Ok(entry)
    }

    fn check_quick(&self, quick: QuickHand) -> Result<()> {
        let most_robs = self.settings.robbing.most_robs();
        if u32::from(quick.robs) > most_robs {
            return Err(DoudizhuError::TooManyRobs { found: quick.robs.into(), max: most_robs });
        }
        if quick.doubled.contains(&true) && !self.settings.doubling {
            return Err(DoudizhuError::NoDoubling);
        }
        check_seat(quick.landlord)?;
        Hand::quick(self.settings, quick).check_tally(quick.tally)
    }

    fn check_room_for(&self, hand: &Hand) -> Result<()> {
        let scores = hand.scored().map(|scored| scored.scores).unwrap_or_default();
        let fits = self.standings().iter().zip(scores).all(|(own, score)| (own.total + score).abs() <= MAX_SCORE);
        if fits { Ok(()) } else { Err(DoudizhuError::ScoreTooLarge) }
    }
}

impl Hand {
    fn judge_play(&self, seat: usize, cards: &[Rank], reading: Option<Combination>) -> Result<Combination> {
        let combination = match (&self.legal_readings(cards)?[..], reading) {
            (legal, Some(picked)) if legal.contains(&picked) => picked,
            (&[only], None) => only,
            _ => return Err(DoudizhuError::PickAReading),
        };
        let mut after = self.clone();
        after.play(seat, cards, combination);
        after.tally.map(|tally| after.check_tally(tally)).transpose()?;
        Ok(combination)
    }

    fn check_tally(&self, tally: Tally) -> Result<()> {
        if tally.hard_bombs > 0 && !self.settings.hard_bombs {
            return Err(DoudizhuError::NoHardBombs);
        }
        self.facts(tally).score().map(drop)
    }
}

fn check_seat(seat: usize) -> Result<()> {
    if seat < SEATS { Ok(()) } else { Err(DoudizhuError::ActionNotOpen) }
}
