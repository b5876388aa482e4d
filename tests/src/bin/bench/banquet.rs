//! Ten times the people may take at most twelve times as long to work out, and twice as long to show.

use bobing_app::{
    App,
    export::{Document, Format, Language},
    roster,
};
use bobing_tests::{Home, Window, pause, tour};
use serde_json::{from_value, json};

use crate::{
    measure::{Report, in_turns, median, milliseconds},
    processes::memory,
};

const SIZES: [usize; 2] = [300, 3000];
const SCREEN_SIZES: [usize; 2] = [1200, 12_000];
const SCREENS: [&str; 4] =
    ["opening the seating", "opening the overview", "refreshing the overview", "previewing the settlement"];
/// The engine returns memory to the system only after its next collection.
const SETTLING_MS: u64 = 20_000;
const SCRIPT: &str = include_str!("banquet.js");

fn import(app: &App, file: &str, table_size: usize) -> String {
    let people = roster::read(file.as_bytes(), &Default::default()).unwrap().people;
    let new = json!({ "people": people, "seating": { "by": "mixing-groups", "size": table_size }, "game": { "players": [] } });
    app.new_banquet(&from_value(new).unwrap()).unwrap()
}

fn start_and_play(home: &Home, app: &App, id: &str, throws: usize) {
    app.start_banquet(id).unwrap();
    for table in app.banquet(id).unwrap().tables {
        (0..throws).fold(app.game(&table.game_id).unwrap(), |game, _| app.roll(&game.at(), None).unwrap().game);
    }
    // Spaces the throws as people would, so that every table has a forecast to work out.
    rusqlite::Connection::open(home.path().join("bobing.sqlite3"))
        .unwrap()
        .execute("UPDATE events SET at = revision * 5000", [])
        .unwrap();
}

/// The median of what a function of `banquet.js` answers, and the most memory held after any of its runs.
fn time_and_memory(window: &Window, call: &str) -> (f64, f64) {
    let mut most: f64 = 0.0;
    let sample = |_| {
        // Longer than the screen waits between two refreshes.
        pause(1200);
        let time = window.run(&format!("{}\nreturn {call}", SCRIPT.replace("export ", ""))).as_f64().unwrap();
        most = most.max(memory(window.process_id));
        time
    };
    (median((0..9).map(sample).collect()), most)
}

/// One window at a time, as two would share their libraries' memory between them.
/// Also answers with the memory that is still held after printing.
fn measure_screens(people: usize) -> ([(f64, f64); SCREENS.len()], f64) {
    let home = Home::with_preferences(json!({ "language": "en" }));
    let app = home.app();
    let id = import(&app, &tour::roster(people), 12);
    let seating = time_and_memory(&Window::open(&home), &format!("openingTime('banquet/{id}/prepare')"));
    start_and_play(&home, &app, &id, 12);
    let window = Window::open(&home);
    let overview = time_and_memory(&window, &format!("openingTime('banquet/{id}/play')"));
    let refresh = time_and_memory(&window, &format!("refreshTime('{id}')"));
    let preview = time_and_memory(&window, &format!("previewTime('{id}')"));
    ([seating, overview, refresh, preview], held_after_printing(&window))
}

/// Lays out every page of the open preview, without the system's dialog, and closes it.
fn held_after_printing(window: &Window) -> f64 {
    window.run("window.print = () => (window.hasPrinted = true); setTimeout(() => document.getElementById('print-now').click())");
    // The page answers nothing while it lays out.
    while window.try_run("return window.hasPrinted") != Ok(json!(true)) {
        pause(1000);
    }
    window.run("document.querySelector('dialog').close()");
    pause(SETTLING_MS);
    memory(window.process_id)
}

pub fn screens(report: &mut Report) {
    let [(small, _), (large, held)] = SCREEN_SIZES.map(measure_screens);
    for (what, ((small, _), (large, used))) in SCREENS.into_iter().zip(small.into_iter().zip(large)) {
        report.note(&format!("{what} at 1,200 people"), small, "ms");
        report.at_most(&format!("{what} at 12,000, against that"), large / small, "×", 2.0);
        report.at_most(&format!("memory after {what} at 12,000"), used, "MB", 350.0);
    }
    report.at_most("memory after printing the settlement at 12,000", held, "MB", 350.0);
}

pub fn run(report: &mut Report) {
    let homes = SIZES.map(|_| Home::default());
    let (apps, files) = (homes.each_ref().map(Home::app), SIZES.map(tour::roster));
    let import = |size: usize| import(&apps[size], &files[size], 10);
    let mut compare = |what: &str, [small, large]: [f64; 2]| {
        report.note(&format!("{what} of 300 people"), small, "ms");
        report.at_most(&format!("{what} of 3,000, against that"), large / small, "×", 12.0);
    };
    compare("import and seating", in_turns(11, |size| milliseconds(|| import(size))));

    let ids = [0, 1].map(|size| {
        let (app, id) = (&apps[size], import(size));
        start_and_play(&homes[size], app, &id, 30);
        assert!(app.banquet(&id).unwrap().minutes.is_some());
        id
    });
    compare("the overview", in_turns(21, |size| milliseconds(|| apps[size].banquet(&ids[size]).unwrap())));
    let settle = |size: usize| {
        apps[size].export(&Document::BanquetSettlement(ids[size].clone()), Format::Xlsx, Language::Simplified).unwrap()
    };
    compare("the settlement", in_turns(11, |size| milliseconds(|| settle(size))));
}
