use std::time::Duration;

use bobing_twenty_four::{Answer, Deed, MoveKind, solve};
use serde::Serialize;
use ts_rs::TS;

use super::round::Round;
use crate::{App, Result, card_games::CardGame};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TwentyFour {
    pub game: CardGame,
    pub seats: Vec<PointsSeat>,
    /// `None` once the game is over.
    pub turn: Option<usize>,
    pub moves: Vec<MoveKind>,
    pub deck_size: usize,
    pub last_round: bool,
    pub draft: DraftView,
    /// Oldest first.
    pub turns: Vec<PointsTurn>,
    pub winners: Vec<usize>,
    /// The time for a turn; `None` if the timer is off.
    pub seconds: Option<u16>,
    /// `None` until the clock is started.
    pub ms_left: Option<u64>,
    /// Otherwise `draft` is empty wherever the hand that it is built from is hidden.
    pub open_tries: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PointsSeat {
    pub cards: usize,
    pub on_phone: bool,
    /// `None`, as is `review`, where this screen may not see it.
    pub hand: Option<Vec<u8>>,
    pub review: Option<Review>,
}

/// The best that a player could have done in their latest turn.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Review {
    pub best: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct PointsTurn {
    pub seat: usize,
    #[serde(flatten)]
    pub deed: Deed,
}

/// The expression being built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct DraftView {
    pub text: String,
    pub value: Option<String>,
    /// Places in the hand.
    pub used: Vec<usize>,
    /// What it scores, if it makes 24.
    pub score: Option<u32>,
}

impl TwentyFour {
    /// For the phone in that seat, or one that only watches.
    pub(crate) fn keep_from_guest(&mut self, own: Option<usize>) {
        self.game.keep_from_guests();
        self.hide_hands(|seat| Some(seat) != own);
    }

    fn hide_hands(&mut self, is_hidden: impl Fn(usize) -> bool) {
        if !self.open_tries && self.turn.is_some_and(&is_hidden) {
            self.draft = DraftView::default();
        }
        for (_, seat) in self.seats.iter_mut().enumerate().filter(|&(seat, _)| is_hidden(seat)) {
            (seat.hand, seat.review) = (None, None);
        }
    }
}

impl App {
    /// As the host's screen sees it: without the hands of phones and of the computer.
    pub fn twenty_four(&self, id: &str) -> Result<TwentyFour> {
        let round = self.store.read(|db| Round::load(db, id))?;
        let mut view = self.with_every_secret(&round);
        view.hide_hands(|seat| !round.is_local(seat));
        Ok(view)
    }

    pub(crate) fn with_every_secret(
        &self,
        Round { stored, game, seconds, private_tries, on_phone }: &Round,
    ) -> TwentyFour {
        let live = self.with_live_turn(stored, |turn| turn.clone());
        let seat = |(seat, &on_phone)| PointsSeat {
            cards: game.hand(seat).cards().len(),
            on_phone,
            hand: Some(game.hand(seat).cards().to_vec()),
            review: game
                .turns()
                .iter()
                .rfind(|turn| turn.seat == seat)
                .map(|turn| Review { best: solve(&turn.hand, false) }),
        };
        let draft = live.draft.map(|draft| DraftView {
            text: draft.to_string(),
            value: draft.value_so_far(),
            used: draft.used(),
            score: draft.verdict().ok().filter(|verdict| verdict.correct).map(|verdict| verdict.score.total),
        });
        let left =
            seconds.zip(live.clock).map(|(all, since)| Duration::from_secs(all.into()).saturating_sub(since.elapsed()));
        TwentyFour {
            game: stored.clone(),
            seats: on_phone.iter().enumerate().map(seat).collect(),
            turn: game.turn(),
            moves: game.open_moves().to_vec(),
            deck_size: game.deck_size(),
            last_round: game.is_last_round(),
            draft: draft.unwrap_or_default(),
            turns: game.turns().iter().map(|turn| PointsTurn { seat: turn.seat, deed: turn.deed.clone() }).collect(),
            winners: game.winners(),
            seconds: *seconds,
            ms_left: left.map(|left| left.as_millis() as u64),
            open_tries: !private_tries,
        }
    }
}
