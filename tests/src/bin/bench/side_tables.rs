#[path = "../../../../src-tauri/crates/camel-up/tests/plain/mod.rs"]
mod plain;

use bobing_app::camel::race_odds;
use bobing_camel_up::{Layout, Position};
use bobing_tests::Home;
use bobing_twenty_four::{Hand, solve};
use serde_json::json;

use crate::measure::{Report, in_turns, median, milliseconds};

pub fn camel(report: &mut Report) {
    let dice = ["red", "yellow", "blue", "green", "purple", "grey"];
    let start =
        json!({ "1": ["red", "yellow"], "2": ["blue", "green"], "3": ["purple"], "15": ["white"], "16": ["black"] });
    let tangled =
        json!({ "7": ["red"], "8": ["yellow", "white"], "9": ["blue"], "10": ["black", "green"], "12": ["purple"] });
    for (name, stacks, tiles) in
        [("the start", start, json!({})), ("a tangle", tangled, json!({ "6": 1, "11": -1, "13": 1 }))]
    {
        let layout = json!({ "stacks": stacks, "tiles": tiles, "dice": dice });
        let position = Position::try_from(serde_json::from_value::<Layout>(layout.clone()).unwrap()).unwrap();
        let [ours, plain] = in_turns(15, |which| match which {
            0 => milliseconds(|| position.leg()),
            _ => milliseconds(|| plain::Plain::leg(&layout)),
        });
        report.at_most(&format!("a six-dice leg from {name}, on one thread"), ours, "ms", 3.0);
        report.at_least("the plain enumerator, against that", plain / ours, "×", 20.0);
        let [races] = in_turns(7, |_| milliseconds(|| race_odds(&position, 1_000_000, 1).unwrap()));
        report.at_most(&format!("a million races from {name}"), races, "ms", 1000.0);
    }
    let home = Home::default();
    let app = home.app();
    let [screen] = in_turns(15, |_| milliseconds(|| app.camel_odds().unwrap()));
    report.note("the start's chances, tickets and every tile space", screen, "ms");
}

pub fn twenty_four(report: &mut Report) {
    let mut hands: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..5 {
        let grow =
            |hand: Vec<u8>| (hand.last().copied().unwrap_or(1)..=13).map(move |card| [&hand[..], &[card]].concat());
        hands = hands.into_iter().flat_map(grow).collect();
    }
    let time = |cards: &Vec<u8>| {
        let hand = Hand::new(cards).unwrap();
        in_turns::<1>(3, |_| milliseconds(|| solve(&hand, false)))[0]
    };
    let times: Vec<f64> = hands.iter().map(time).collect();
    report.note("the best answer, median of all 6,188 hands of five cards", median(times.clone()), "ms");
    report.at_most("the slowest hand", times.into_iter().fold(0.0, f64::max), "ms", 5.0);
}
