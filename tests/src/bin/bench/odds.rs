use std::hint::black_box;

use bobing_app::odds::{SimulationQuery, odds, simulate};
use bobing_rules::Dice;
use bobing_tests::Home;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

use crate::measure::{Report, in_turns, milliseconds};

pub fn run(report: &mut Report) {
    let home = Home::default();
    let (game, app) = (home.play(json!({ "players": vec![""; 12] }), ""), home.app());
    let [live] = in_turns(101, |_| milliseconds(|| app.live_odds(&game.id).unwrap()));
    report.at_most("a live forecast: standard pool, 12 players, title vacant", live, "ms", 5.0);

    let left = json!({ "yixiu": 999, "erju": 999, "sijin": 999, "sanhong": 999, "duitang": 999 });
    let largest = serde_json::from_value(json!({ "players": 12, "left": left })).unwrap();
    let [largest] = in_turns(5, |_| milliseconds(|| odds(&largest).unwrap()));
    report.at_most("a forecast with 999 of every tier", largest, "ms", 1000.0);

    let query: SimulationQuery = serde_json::from_value(json!({ "games": 27_000, "players": 6, "seed": 1 })).unwrap();
    let play = || simulate(&query, |_| true).unwrap();
    let throws = (play().mean_rolls * 27_000.0) as u64;
    let pools = [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let [drawing, one, two] = in_turns(21, |which| match which {
        0 => {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            milliseconds(|| (0..throws).for_each(|_| _ = black_box(Dice::roll(&mut rng).faces())))
        }
        threads => milliseconds(|| pools[threads - 1].install(play)),
    });
    report.note("27,000 games on one thread", one, "ms");
    report.at_most("against only drawing their throws", one / drawing, "×", 5.0);
    report.at_least("two threads against one", one / two, "×", 1.8);
}
