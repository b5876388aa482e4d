//! Play must go on while another computer's long history is merged.

use std::{thread, time::Duration};

use bobing_app::play::NewGame;
use bobing_rules::Throw;
use bobing_tests::Home;

use crate::{
    history::history_of,
    measure::{Report, milliseconds, percentile},
};

const BETWEEN_THROWS: Duration = Duration::from_millis(20);

pub fn run(report: &mut Report) {
    let theirs = history_of(2000);
    let file = theirs.path().join("carried.sqlite3");
    theirs.app().back_up_to(&file).unwrap();

    for (who, is_apart) in [("in the same program", false), ("through another connection, as from the CLI", true)] {
        let home = Home::default();
        let (app, other) = (home.app(), home.app());
        let merger = if is_apart { &other } else { &app };
        let mut game = app.new_game(NewGame::with_players(["甲", "乙"])).unwrap();
        let (waits, whole) = thread::scope(|scope| {
            let merge = scope.spawn(|| milliseconds(|| assert_eq!(merger.merge(&file).unwrap().added, 2000)));
            let mut waits = Vec::new();
            while !merge.is_finished() {
                waits.push(milliseconds(|| game = app.roll(&game.at(), Some(Throw::Blank)).unwrap().game));
                thread::sleep(BETWEEN_THROWS);
            }
            (waits, merge.join().unwrap())
        });
        report.note(&format!("merging 2,000 games {who}"), whole / 1e3, "s");
        report.at_most(
            &format!("the slowest of {} throws meanwhile", waits.len()),
            percentile(waits, 1.0),
            "ms",
            200.0,
        );
    }
}
