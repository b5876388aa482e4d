//! A long history must be no slower to play in than a short one.

use std::hint::black_box;

use bobing_app::play::{NewGame, Throws};
use bobing_rules::Throw;
use bobing_tests::Home;
use rusqlite::Connection;

use crate::measure::{Report, in_turns, milliseconds};

const PEOPLE: u64 = 200;
const PLAYERS: [&str; 4] = ["甲", "乙", "丙", "丁"];

/// The columns that the hall of fame is made from.
const SEAT_ROWS: &str = "SELECT person, game, crown_seat, yixiu, erju, sijin, sanhong, duitang, thrown_prizes, \
    fair_prizes, best_strength, played_on FROM games CROSS JOIN seats ON game = key";

/// Whole games of 2 to 12 players, spread over fifty years.
pub fn history_of(games: u64) -> Home {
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

/// Fetches every value and does nothing with it. Returns how many rows there were.
fn bare_scan(db: &Connection) -> usize {
    let mut statement = db.prepare_cached(SEAT_ROWS).unwrap();
    let columns = statement.column_count();
    let mut rows = statement.query([]).unwrap();
    let mut count = 0;
    while let Some(row) = rows.next().unwrap() {
        (0..columns).for_each(|column| _ = black_box(row.get_ref_unwrap(column)));
        count += 1;
    }
    count
}

fn hall_of_fame(report: &mut Report, home: &Home) {
    let (app, db) = (home.app(), Connection::open(home.path().join("bobing.sqlite3")).unwrap());
    let [scan, hall] = in_turns(21, |which| match which {
        0 => milliseconds(|| bare_scan(&db)),
        _ => milliseconds(|| app.hall_of_fame(&Default::default()).unwrap()),
    });
    report.note(&format!("a bare scan of the {} seats of 10,000 games", bare_scan(&db)), scan, "ms");
    report.at_most("their hall of fame, against that", hall / scan, "×", 2.0);
}

/// A long game must be no slower to throw in than a short one.
pub fn long_game(report: &mut Report) {
    // It wins nothing, so the games never end.
    let miss: Throw = "123355".parse().unwrap();
    let homes = [Home::default(), Home::default()];
    let apps = homes.each_ref().map(Home::app);
    // Each game is timed from 20 throws before its mark until 20 after.
    let mut games = [(&apps[0], 100), (&apps[1], 60_000)].map(|(app, mark)| {
        app.play_whole_game(NewGame::with_players(PLAYERS), Throws::Real(&vec![miss; mark - 21])).unwrap()
    });
    let [early, late] = in_turns(41, |which| {
        milliseconds(|| games[which] = apps[which].roll(&games[which].at(), Some(miss)).unwrap().game)
    });
    report.note("throw 100 of a game", early, "ms");
    report.at_most("throw 60,000, against that", late / early, "×", 2.0);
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

    let mut games = apps.each_ref().map(|app| app.new_game(NewGame::with_players(PLAYERS)).unwrap());
    let throw = |size: usize| {
        milliseconds(|| games[size] = apps[size].roll(&games[size].at(), Some(Throw::Blank)).unwrap().game)
    };
    compare("a throw", in_turns(201, throw));

    hall_of_fame(report, &homes[1]);
}
