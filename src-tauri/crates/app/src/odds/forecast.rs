use bobing_rules::{
    Crown, Dice, Ending, Game, Presence, Prizes, Reward, Seat, Status, Tally,
    odds::{Length, Spread, Standing},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Error, Result,
    play::{Event, customs, terms},
};

/// The pace is taken from this many of the latest throws.
pub(crate) const PACE_THROWS: usize = 40;
const PACE_MINIMUM: usize = 5;
/// A longer gap is a break, not the table's pace.
const BREAK_MS: i64 = 120_000;

/// About a twentieth of a second's work.
const SIMULATED_THROWS: f64 = 3e6;
const FEWEST_SIMULATED: f64 = 400.0;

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
    /// Under the ending `rounds`, those still to play, the one in progress included.
    pub laps: Option<u32>,
    pub customs: Option<Vec<String>>,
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
    /// How many prizes nobody will have won by the end, on average.
    pub prizes_left: f64,
    /// `None` where the figures are exact.
    pub simulated_games: Option<u64>,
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
    /// Exact for a game that ends with the last prize and in which every turn wins by the plain rules;
    /// simulated for any other.
    fn of(game: &Game) -> Self {
        let ends_plainly = game.terms().ending() == Ending::LastPrize && game.last_round().is_none();
        if !ends_plainly || game.terms().customs().change_winnings() || !game.skipping().is_empty() {
            return Self::simulated(game);
        }
        let forecast = Standing::of(game).forecast();
        let rolls = forecast.throws.spread();
        Self {
            expected_rolls: rolls.mean,
            vacant_chance: forecast.vacant,
            crown_stands: forecast.crown_stands,
            holder_wins: game.crown().map(|crown| forecast.title[crown.seat.0].min(1.0)),
            rolls,
            rounds: forecast.rounds.spread(),
            title_chances: forecast.title,
            expected_prizes: forecast.prizes,
            prizes_left: 0.0,
            simulated_games: None,
        }
    }

    fn simulated(game: &Game) -> Self {
        // Each ranked throw sorts the whole table.
        let affordable = match game.terms().ending() {
            Ending::Ranked => 0.0,
            _ => SIMULATED_THROWS / (Standing::of(game).expected_throws() + 100.0),
        };
        let games = affordable.max(FEWEST_SIMULATED) as u64;
        let tally = Tally::play(game, games, &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let throws = Length::from_counts(&tally.lengths);
        let playing = |seats: &[Presence]| seats.iter().filter(|&&presence| presence == Presence::Playing).count();
        let thrown = playing(&game.presence()[..game.turn().map_or(0, |seat| seat.0)]);
        let rates = |counts: &[u64]| counts.iter().map(|&count| tally.rate(count)).collect();
        Self {
            expected_rolls: throws.spread().mean,
            vacant_chance: tally.rate(tally.vacant),
            crown_stands: game.crown().map(|_| tally.rate(tally.crown_stood)),
            holder_wins: game.crown().map(|crown| tally.rate(tally.titles[crown.seat.0])),
            rolls: throws.spread(),
            rounds: throws.in_rounds(playing(game.presence()), thrown).spread(),
            title_chances: rates(&tally.titles),
            expected_prizes: rates(&tally.prizes),
            prizes_left: (f64::from(game.pool().total()) - tally.rate(tally.prizes.iter().sum())).max(0.0),
            simulated_games: Some(games),
        }
    }
}

pub fn odds(query: &OddsQuery) -> Result<Odds> {
    // An empty pool is no way to start a game, but it can be what is left of one.
    let pool = query.left.filter(|left| left.total() > 0);
    let terms = terms(query.rules.as_deref(), query.ending.as_deref(), pool)?.with_laps(query.laps)?;
    let terms = terms.with_customs(customs(query.customs.as_deref())?);
    let crown = match query.crown.as_deref().map(str::parse::<Dice>).transpose()? {
        Some(dice) => {
            let level = terms.rules().rank(dice).level();
            if terms.rules().reward(level) != Some(Reward::Zhuangyuan) {
                return Err(Error::NotATitleThrow { dice: dice.to_string() });
            }
            Some(Crown { seat: Seat(query.holder.unwrap_or(0)), dice, level })
        }
        None if query.holder.is_some() => return Err(Error::bad_request("a holder needs the throw to beat as well")),
        None => None,
    };
    let (left, next) = (query.left.unwrap_or(terms.pool()), Seat(query.next.unwrap_or(0)));
    Ok(Odds::of(&Game::from_position(query.players, terms, left, next, crown)?))
}

/// The mean gap between the latest throws, in minutes.
pub(crate) fn pace(events: &[Event]) -> Option<f64> {
    let mut gaps = Vec::new();
    let mut throws = 0;
    for pair in events.windows(2).rev().filter(|pair| pair[1].is_throw()) {
        // Where only winners are noted, several throws share one gap.
        throws += 1;
        if !pair[1].follows {
            let gap = pair[1].at - pair[0].at;
            if (50..BREAK_MS * throws).contains(&gap) {
                gaps.extend((0..throws).map(|_| gap / throws));
            }
            throws = 0;
        }
        if gaps.len() >= PACE_THROWS {
            break;
        }
    }
    (gaps.len() >= PACE_MINIMUM).then(|| gaps.iter().sum::<i64>() as f64 / gaps.len() as f64 / 60_000.0)
}

impl App {
    /// The odds of a game in play. They are worked out after the database is released, so no throw waits.
    pub fn live_odds(&self, id: &str) -> Result<Option<LiveOdds>> {
        let (game, revision, pace) = self.store.read(|db| {
            self.with_table(db, id, |table| Ok((table.log.game().clone(), table.revision(), pace(&table.events))))
        })?;
        let odds = (game.status() == Status::Playing).then(|| Odds::of(&game));
        Ok(odds.map(|odds| LiveOdds { revision, minutes: pace.map(|pace| pace * odds.expected_rolls), odds }))
    }
}

#[test]
fn the_pace_leaves_out_breaks() {
    let game = Game::new(2, Default::default()).unwrap();
    let blank = Event::now(bobing_rules::Step::Throw(game.judge(bobing_rules::Throw::Blank).unwrap().into()));
    let events = [0, 6, 12, 18, 900, 906, 912].map(|seconds| Event { at: seconds * 1000, ..blank });
    assert_eq!((pace(&events), pace(&events[..6])), (Some(0.1), None));
}
