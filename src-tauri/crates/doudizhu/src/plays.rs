//! Following a hand play by play. Everything here is counted from the log.

use crate::{
    Call, Combination, DoudizhuError, Hand, Rank, Reading, Result, SEATS, Said, Shape, Side, Tally, cards::Counts,
    hand::next, readings, score::CARDS_DEALT,
};

impl Hand {
    fn plays(&self) -> impl DoubleEndedIterator<Item = (usize, &[Rank], Combination)> {
        self.calls.iter().filter_map(|call| match &call.said {
            Said::Play { cards, combination } => Some((call.seat, &cards[..], *combination)),
            _ => None,
        })
    }

    pub(crate) fn has_plays(&self) -> bool {
        self.plays().next().is_some()
    }

    /// `None` when whoever's turn it is leads.
    pub fn to_beat(&self) -> Option<Combination> {
        self.plays().next_back().filter(|&(seat, ..)| Some(seat) != self.turn).map(|(.., combination)| combination)
    }

    pub fn cards_left(&self) -> [u8; SEATS] {
        let mut left = CARDS_DEALT;
        left.rotate_right(self.landlord.unwrap_or(0));
        self.plays().for_each(|(seat, cards, _)| left[seat] = left[seat].saturating_sub(cards.len() as u8));
        left
    }

    /// How many of each rank have not been played.
    pub fn unseen(&self) -> Vec<(Rank, u8)> {
        let seen = Counts::of(self.plays().flat_map(|(_, cards, _)| cards));
        Rank::all().map(|rank| (rank, rank.in_deck().saturating_sub(seen[rank]))).collect()
    }

    /// The ways in which whoever's turn it is can play these cards, or why there is none.
    pub fn legal_readings(&self, cards: &[Rank]) -> Result<Vec<Combination>> {
        let (counts, held) = (Counts::of(cards), self.cards_left()[self.turn.ok_or(DoudizhuError::ActionNotOpen)?]);
        if let Some((rank, left)) = self.unseen().into_iter().find(|&(rank, left)| counts[rank] > left) {
            return Err(DoudizhuError::CardsGone { card: rank.name().to_owned(), left });
        }
        if cards.len() > held.into() {
            return Err(DoudizhuError::HandTooSmall { left: held });
        }
        let mut found = readings(cards, self.wild);
        if found.is_empty() {
            return Err(DoudizhuError::NotAPlay);
        }
        found.retain(|own| self.to_beat().is_none_or(|last| own.beats(last)));
        if found.is_empty() { Err(DoudizhuError::DoesNotBeat) } else { Ok(found) }
    }

    /// Older logs leave out a reading where there was only one. The play was taken then, so it stands even if
    /// no rule has a name for it now.
    pub(crate) fn likeliest_reading(&self, cards: &[Rank]) -> Combination {
        let found = readings(cards, self.wild);
        let beating = found.iter().find(|own| self.to_beat().is_none_or(|last| own.beats(last)));
        let rank = cards.iter().copied().max().unwrap_or(Rank::ACE);
        beating.or(found.first()).copied().unwrap_or(Combination { shape: Shape::Single, rank, top: rank })
    }

    pub(crate) fn play(&mut self, seat: usize, cards: &[Rank], combination: Combination) {
        let (mut cards, counts) = (cards.to_vec(), Counts::of(cards));
        cards.sort_by_key(|&rank| (std::cmp::Reverse(counts[rank]), rank));
        let casual = Reading::of(&cards, self.wild, combination).casual;
        self.calls.push(Call { seat, said: Said::Play { cards, combination }, casual });
        self.turn = Some(next(seat));
        if self.cards_left()[seat] == 0 {
            self.finish(self.tally_so_far(if Some(seat) == self.landlord { Side::Landlord } else { Side::Farmers }));
        }
    }

    pub(crate) fn pass(&mut self, seat: usize) {
        self.calls.push(Call::new(seat, Said::Pass));
        self.turn = Some(next(seat));
    }

    pub(crate) fn tally_so_far(&self, winner: Side) -> Tally {
        let mut tally = Tally { bombs: 0, hard_bombs: 0, rocket: false, plays: [0; SEATS], winner };
        for (seat, _, combination) in self.plays() {
            tally.plays[seat] += 1;
            match combination.shape {
                Shape::Rocket => tally.rocket = true,
                Shape::Bomb | Shape::WildBomb if self.settings.hard_bombs => tally.hard_bombs += 1,
                _ => tally.bombs += u8::from(combination.is_bomb()),
            }
        }
        tally
    }
}
