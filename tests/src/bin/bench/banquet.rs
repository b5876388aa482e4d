//! Ten times the people may take at most twelve times as long.

use bobing_app::{
    export::{Document, Format, Language},
    roster,
};
use bobing_tests::{Home, tour};
use serde_json::{from_value, json};

use crate::measure::{Report, in_turns, milliseconds};

const SIZES: [usize; 2] = [300, 3000];

pub fn run(report: &mut Report) {
    let homes = SIZES.map(|_| Home::default());
    let (apps, files) = (homes.each_ref().map(Home::app), SIZES.map(tour::roster));
    let import = |size: usize| {
        let people = roster::read(files[size].as_bytes(), &Default::default()).unwrap().people;
        let new =
            json!({ "people": people, "seating": { "by": "mixing-groups", "size": 10 }, "game": { "players": [] } });
        apps[size].new_banquet(&from_value(new).unwrap()).unwrap()
    };
    let mut compare = |what: &str, [small, large]: [f64; 2]| {
        report.note(&format!("{what} of 300 people"), small, "ms");
        report.at_most(&format!("{what} of 3,000, against that"), large / small, "×", 12.0);
    };
    compare("import and seating", in_turns(11, |size| milliseconds(|| import(size))));

    let ids = [0, 1].map(|size| {
        let (app, id) = (&apps[size], import(size));
        app.start_banquet(&id).unwrap();
        for table in app.banquet(&id).unwrap().tables {
            (0..30).fold(app.game(&table.game_id).unwrap(), |game, _| app.roll(&game.at(), None).unwrap().game);
        }
        // Spaces the throws as people would, so that every table has a forecast to work out.
        rusqlite::Connection::open(homes[size].path().join("bobing.sqlite3"))
            .unwrap()
            .execute("UPDATE events SET at = revision * 5000", [])
            .unwrap();
        assert!(app.banquet(&id).unwrap().minutes.is_some());
        id
    });
    compare("the overview", in_turns(21, |size| milliseconds(|| apps[size].banquet(&ids[size]).unwrap())));
    let settle = |size: usize| {
        apps[size].export(&Document::BanquetSettlement(ids[size].clone()), Format::Xlsx, Language::Simplified).unwrap()
    };
    compare("the settlement", in_turns(11, |size| milliseconds(|| settle(size))));
}
