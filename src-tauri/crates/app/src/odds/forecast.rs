use bobing_rules::{
    Action, Crown, Dice, Game, Prizes, Reward, Seat, Status,
    odds::{Spread, Standing},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Error, Result,
    play::{
        event::Event,
        new_game::terms,
        table::{Table, game_key},
    },
};

/// The pace is taken from this many of the latest throws.
const PACE_THROWS: usize = 40;
const PACE_MINIMUM: usize = 5;
/// A longer gap is a break, not the table's pace.
const BREAK_MS: i64 = 120_000;

/// A position. Only `players` is needed.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct OddsQuery {
    pub players: usize,
    /// The customary pool if left out.
    pub left: Option<Prizes>,
    /// The throw to beat, as typed.
    pub crown: Option<String>,
    /// Its holder's seat; 0 if left out.
    pub holder: Option<usize>,
    /// Who throws next; 0 if left out.
    pub next: Option<usize>,
    pub rules: Option<String>,
    pub ending: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Odds {
    pub expected_rolls: f64,
    pub vacant_chance: f64,
    /// `None`, as is `holder_wins`, while the title is vacant.
    pub crown_stands: Option<f64>,
    pub holder_wins: Option<f64>,
    pub rolls: Spread,
    /// The round in progress counts as one.
    pub rounds: Spread,
    /// By seat.
    pub title_chances: Vec<f64>,
    /// By seat, prizes still to come.
    pub expected_prizes: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct LiveOdds {
    pub revision: u32,
    pub odds: Odds,
    /// Time left at this table's own pace, once it has shown one.
    pub minutes: Option<f64>,
}

impl Odds {
    pub(super) fn of(standing: &Standing) -> Self {
        let forecast = standing.forecast();
        let rolls = forecast.throws.spread();
        Self {
            expected_rolls: rolls.mean,
            vacant_chance: forecast.vacant,
            crown_stands: forecast.crown_stands,
            holder_wins: standing.crown.map(|crown| forecast.title[crown.seat.0].min(1.0)),
            rolls,
            rounds: forecast.rounds.spread(),
            title_chances: forecast.title,
            expected_prizes: forecast.prizes,
        }
    }
}

pub fn odds(query: &OddsQuery) -> Result<Odds> {
    // An empty pool is no way to start a game, but it can be what is left of one.
    let pool = query.left.filter(|left| left.total() > 0);
    let mut standing =
        Standing::of(&Game::new(query.players, terms(query.rules.as_deref(), query.ending.as_deref(), pool)?)?);
    let seat = |number: Option<usize>| match number.unwrap_or(0) {
        seat if seat < query.players => Ok(Seat(seat)),
        seat => Err(Error::UnknownSeat { seat }),
    };
    standing.left = query.left.unwrap_or(standing.left);
    standing.next = seat(query.next)?;
    standing.crown = match query.crown.as_deref().map(str::parse::<Dice>).transpose()? {
        Some(dice) => {
            let level = standing.rules.rank(dice).level();
            if standing.rules.reward(level) != Some(Reward::Zhuangyuan) {
                return Err(Error::NotATitleThrow { dice: dice.to_string() });
            }
            Some(Crown { seat: seat(query.holder)?, dice, level })
        }
        None if query.holder.is_some() => return Err(Error::bad_request("a holder needs the throw to beat as well")),
        None => None,
    };
    Ok(Odds::of(&standing))
}

/// The mean gap between the latest throws, in minutes.
fn pace(events: &[Event]) -> Option<f64> {
    let gaps = events
        .windows(2)
        .rev()
        .filter(|pair| matches!(pair[1].action, Action::Throw(_)))
        .map(|pair| pair[1].at - pair[0].at);
    let gaps: Vec<i64> = gaps.filter(|gap| (50..BREAK_MS).contains(gap)).take(PACE_THROWS).collect();
    (gaps.len() >= PACE_MINIMUM).then(|| gaps.iter().sum::<i64>() as f64 / gaps.len() as f64 / 60_000.0)
}

impl LiveOdds {
    pub(crate) fn of(table: &Table) -> Option<Self> {
        let game = Some(table.log.game()).filter(|game| game.status() == Status::Playing)?;
        let odds = Odds::of(&Standing::of(game));
        Some(Self {
            revision: table.revision(),
            minutes: pace(&table.events).map(|pace| pace * odds.expected_rolls),
            odds,
        })
    }
}

impl App {
    /// The odds of a game in play. They are worked out after the database is released, so no throw waits.
    pub fn live_odds(&self, id: &str) -> Result<Option<LiveOdds>> {
        Ok(LiveOdds::of(&self.store.read(|db| Table::load(db, game_key(db, id)?))?))
    }
}

#[test]
fn the_pace_leaves_out_breaks() {
    let game = Game::new(2, Default::default()).unwrap();
    let action = Action::Throw(game.judge(bobing_rules::Throw::Blank).unwrap());
    let events = [0, 6, 12, 18, 900, 906, 912].map(|seconds| Event { at: seconds * 1000, action, drawn: false });
    assert_eq!((pace(&events), pace(&events[..6])), (Some(0.1), None));
}
