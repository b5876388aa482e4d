use bobing_app::camel::race_odds;
use bobing_camel_up::{Layout, Position, SPACES, Stack, Step};
use bobing_tests::Home;
use bobing_twenty_four::{Hand, solve};
use serde_json::{from_value, json};

use crate::measure::{Report, in_turns, median, milliseconds};

const FRAME_MS: f64 = 16.0;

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
        let position = Position::try_from(from_value::<Layout>(layout).unwrap()).unwrap();
        let [leg] = in_turns(15, |_| milliseconds(|| position.leg()));
        report.at_most(&format!("a six-dice leg from {name}, on one thread"), leg, "ms", 3.0);
        let screen = screen_time(&position);
        report.at_most(&format!("chances, tickets and every tile space from {name}"), screen, "ms", FRAME_MS);
        let [races] = in_turns(7, |_| milliseconds(|| race_odds(&position, 1_000_000, 1).unwrap()));
        report.at_most(&format!("a million races from {name}"), races, "ms", 1000.0);
    }
}

/// Enters a position as a user would, and times all that the screen then waits for.
fn screen_time(position: &Position) -> f64 {
    let home = Home::default();
    let app = home.app();
    for Stack { space, camels } in position.stacks() {
        for (height, camel) in camels.into_iter().enumerate() {
            app.camel_step(Step::Place { camel, space, height }).unwrap();
        }
    }
    for space in 1..=SPACES {
        app.camel_step(Step::Tile { space, tile: position.tile(space) }).unwrap();
    }
    let [time] = in_turns(15, |_| milliseconds(|| app.camel_odds().unwrap()));
    time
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
