//! A long history must be no slower to play in than a short one.

use bobing_app::play::{NewGame, Throws};
use bobing_rules::Throw;
use bobing_tests::Home;

use crate::measure::{Report, in_turns, milliseconds};

const PEOPLE: u64 = 200;

/// Whole games of 2 to 12 players, spread over fifty years.
fn history_of(games: u64) -> Home {
    let home = Home::default();
    let app = home.app();
    for seed in 0..games {
        let mut new =
            NewGame::with_players((0..2 + seed % 11).map(|seat| format!("亲友{}", (seed * 7 + seat) % PEOPLE)));
        new.date = Some(format!("{}-09-{}", 1976 + seed * 50 / games, 10 + seed % 20));
        app.play_whole_game(new, Throws::Virtual { seed: Some(seed) }).unwrap();
    }
    home
}

pub fn run(report: &mut Report) {
    let homes = [100, 10_000].map(history_of);
    let bytes = homes[1].path().join("bobing.sqlite3").metadata().unwrap().len();
    report.at_most("a game on disk, averaged over 10,000", bytes as f64 / 1e7, "KB", 25.0);

    let apps = homes.each_ref().map(Home::app);
    let mut compare = |what: &str, [short, long]: [f64; 2]| {
        report.note(&format!("{what} with 100 games"), short, "ms");
        report.at_most(&format!("{what} with 10,000 games, against that"), long / short, "×", 2.0);
    };
    compare(
        "the first history page",
        in_turns(201, |size| milliseconds(|| apps[size].history(&Default::default()).unwrap())),
    );

    let mut games = apps.each_ref().map(|app| app.new_game(NewGame::with_players(["甲", "乙", "丙", "丁"])).unwrap());
    let throw = |size: usize| {
        milliseconds(|| games[size] = apps[size].roll(&games[size].at(), Some(Throw::Blank)).unwrap().game)
    };
    compare("a throw", in_turns(201, throw));

    let [hall] = in_turns(21, |_| milliseconds(|| apps[1].hall_of_fame(&Default::default()).unwrap()));
    report.at_most("the hall of fame with 10,000 games", hall, "ms", 100.0);
}
