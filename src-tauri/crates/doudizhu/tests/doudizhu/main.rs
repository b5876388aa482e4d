mod casual;
mod plays;
mod scoring;
mod stages;

use bobing_doudizhu::{Action, Rank, Sheet};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// `T` is 10, `j` the small joker and `B` the big one.
fn cards(text: &str) -> Vec<Rank> {
    text.chars().map(|card| ("3456789TJQKA2jB".find(card).unwrap() as u8 + 3).try_into().unwrap()).collect()
}

fn action(value: Value) -> Action {
    serde_json::from_value(value).unwrap()
}

/// What whoever's turn it is says: `b2` bids, `r` robs, `-` passes, `d1` doubles for seat 1, `w5` makes 5 wild.
fn word(sheet: &Sheet, word: &str) -> Action {
    let seat = sheet.hand().unwrap().turn.unwrap();
    match word.split_at(1) {
        ("b", points) => Action::Bid { seat, points: points.parse().unwrap() },
        ("r", _) => Action::Rob { seat },
        ("-", _) => Action::Pass { seat },
        ("d", seat) => Action::Double { seat: seat.parse().unwrap() },
        ("w", rank) => Action::SetWild { seat, rank: cards(rank)[0] },
        _ => {
            let reading = sheet.hand().unwrap().legal_readings(&cards(word)).ok().map(|all| all[0]);
            Action::Play { seat, cards: cards(word), reading }
        }
    }
}

fn played(settings: Value, words: &str) -> Sheet {
    let mut sheet = Sheet::replay(serde_json::from_value(settings).unwrap(), &[Action::Deal { first: 0 }]).unwrap();
    for text in words.split_whitespace() {
        sheet.apply(&word(&sheet, text)).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    sheet
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}
