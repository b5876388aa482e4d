use std::sync::atomic::{AtomicU64, Ordering};

use bobing_app::odds::{self, SimulationQuery, SimulationRun};
use serde_json::json;

use crate::support::Home;

#[test]
fn a_game_in_play_has_the_odds_of_its_position() {
    let home = Home::new();
    let game = home.play(json!({ "players": ["甲", "乙", "丙"] }), "412235 444412");
    let position = json!({ "players": 3, "left": game.pool, "crown": "444412", "holder": 1, "next": 2 });
    assert_eq!(
        home.live_odds(&game.id).unwrap().unwrap().odds,
        odds::odds(&serde_json::from_value(position).unwrap()).unwrap()
    );
    home.stop_game(&game.at()).unwrap();
    assert_eq!(home.live_odds(&game.id), Ok(None));
}

#[test]
fn one_four_is_not_always_yixiu() {
    assert_eq!(
        odds::overview(None).unwrap().one_four,
        [("yixiu", 17_400), ("duitang", 720), ("sijin", 600), ("wuzi", 30)]
    );
}

#[test]
fn fairness_leaves_out_slips_and_games_with_blank_throws() {
    let home = Home::new();
    home.play(json!({ "players": ["甲", "乙"] }), "444411 0");
    let game = home.play(json!({ "players": ["甲", "乙"] }), "123456 x 666666");
    let game = home.roll(&home.undo(&game.at()).unwrap().at(), None).unwrap().game;
    home.undo(&game.at()).unwrap();
    let fairness = home.fairness().unwrap();
    assert_eq!((fairness.real_dice.faces, fairness.virtual_dice.faces.iter().sum::<u64>()), (vec![1; 6], 6));
}

#[test]
fn a_simulation_reports_progress_and_can_be_cancelled() {
    let query: SimulationQuery =
        serde_json::from_value(json!({ "games": 1_000_000_000, "players": 4, "seed": 1 })).unwrap();
    let heard = AtomicU64::new(0);
    let result = odds::simulate(&query, |games| heard.fetch_add(games, Ordering::Relaxed) < 1000).unwrap();
    assert_eq!((result.games, result.lengths.iter().sum::<u64>()), (1000, 1000));
}

#[test]
fn a_simulation_played_a_batch_at_a_time_comes_to_the_same() {
    let query: SimulationQuery = serde_json::from_value(json!({ "games": 1200, "players": 4, "seed": 1 })).unwrap();
    let mut run = SimulationRun::new(&query).unwrap();
    let steps = [(); 4].map(|()| (run.play_batch(), run.so_far().games));
    assert_eq!(steps, [(true, 500), (true, 1000), (false, 1200), (false, 1200)]);
    assert_eq!(run.so_far(), odds::simulate(&query, |_| true).unwrap());
}
