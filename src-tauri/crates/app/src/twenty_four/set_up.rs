//! Starting a game.

use bobing_twenty_four::{Deal, MAX_PLAYERS, Strength};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{TwentyFour, round::Setup};
use crate::{
    App, Result,
    card_games::{CardGame, CardKind, Entrant, Numbering},
};

const USUAL_SECONDS: u16 = 60;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct NewTwentyFour {
    /// A blank name gets a numbered default. The order of play is drawn.
    pub players: Vec<String>,
    /// By name, the known person meant, for where the name alone would not say.
    pub people: Option<Vec<Option<String>>>,
    pub computers: Option<Vec<Strength>>,
    /// The time for a turn: 60 if left out, and 0 for no timer.
    pub seconds: Option<u16>,
    /// Deals the same cards each time.
    pub seed: Option<u64>,
    /// Whether everyone sees an expression as it is built, and so the cards in it. They do if this is left out.
    pub open_tries: Option<bool>,
}

/// What the set-up form starts from.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct TwentyFourDefaults {
    max_players: usize,
    seconds: u16,
    open_tries: bool,
}

impl Default for TwentyFourDefaults {
    fn default() -> Self {
        Self { max_players: MAX_PLAYERS, seconds: USUAL_SECONDS, open_tries: false }
    }
}

impl App {
    pub fn new_twenty_four(&self, new: &NewTwentyFour) -> Result<TwentyFour> {
        let mut entrants = Entrant::humans(&new.players, new.people.as_deref());
        entrants.extend(new.computers.iter().flatten().copied().map(Entrant::computer));
        let Deal { order, deck } = match new.seed {
            Some(seed) => Deal::new(entrants.len(), &mut Xoshiro256PlusPlus::seed_from_u64(seed)),
            None => Deal::new(entrants.len(), &mut rand::rng()),
        }?;
        let seats: Vec<_> = order.iter().map(|&index| entrants[index].clone()).collect();
        let setup = Setup {
            deck,
            seconds: Some(new.seconds.unwrap_or(USUAL_SECONDS)).filter(|&seconds| seconds > 0),
            private_tries: new.open_tries == Some(false),
            numbering: Numbering { numbers: order.iter().map(|index| index + 1).collect() },
        };
        let game = self.store.write(|db| CardGame::insert(db, CardKind::TwentyFour, setup, &seats))?;
        self.twenty_four(&game.id)
    }
}
