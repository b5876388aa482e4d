//! A frozen database of every format version opens with the results that it had when it was written.
//! `databases/format-N.json` records those results; later versions may only add fields to them.

use std::fs;

use bobing_app::{
    App,
    card_games::{CardGame, CardKind},
};
use bobing_tests::{Home, project_root};
use serde_json::{Value, json};

fn results(home: &Home) -> Value {
    let app = home.app();
    let of_each_banquet = |command: &str| -> Vec<Value> {
        let call = |id| home.cli().args(["call", command, &json!({ "id": id }).to_string()]).output().unwrap().stdout;
        app.banquets().unwrap().iter().map(|banquet| serde_json::from_slice(&call(&banquet.id)).unwrap()).collect()
    };
    let games = app.history(&Default::default()).unwrap().games;
    let logs: Vec<_> = games.iter().map(|game| app.game_log(&game.id).unwrap()).collect();
    let keepsakes: Vec<Value> = games.iter().map(|game| json!(app.keepsakes(&game.id).unwrap())).collect();
    let photos = keepsakes.iter().flat_map(|kept| kept["photos"].as_array().unwrap());
    let card_games = app.card_games(&Default::default()).unwrap();
    let table = |game: &CardGame| match game.kind {
        CardKind::Doudizhu => json!(app.doudizhu(&game.id).unwrap()),
        _ => json!(app.twenty_four(&game.id).unwrap()),
    };
    json!({
        "cardGames": card_games.iter().map(table).collect::<Vec<_>>(),
        "games": games,
        "logs": logs,
        "keepsakes": keepsakes,
        "photos": photos.map(|photo| app.photo_url(photo.as_str().unwrap())).collect::<Vec<_>>(),
        "banquets": app.banquets().unwrap().iter().map(|banquet| app.banquet(&banquet.id).unwrap()).collect::<Vec<_>>(),
        "guests": of_each_banquet("banquet_guests"),
        "luckyDraws": of_each_banquet("lucky_draws"),
        "prizeDesks": of_each_banquet("prize_desk"),
        "prizeLists": app.prize_lists().unwrap(),
        "bin": app.bin().unwrap(),
        "people": app.hall_of_fame(&Default::default()).unwrap(),
    })
}

/// What a merge does not carry: the Camel Up board, and the seat of the phone with the frozen pass.
fn results_that_stay_behind(app: &App, frozen: &Value) -> Value {
    let pass = serde_json::from_value(frozen["pass"].clone()).unwrap();
    let seat = app.scene(&app.room_of(&pass).unwrap()).unwrap().view(&pass).unwrap().seat;
    json!({ "camel": app.camel_board().unwrap(), "pass": frozen["pass"], "seat": seat })
}

#[track_caller]
fn assert_covers(actual: &Value, frozen: &Value, path: &str) {
    match (actual, frozen) {
        (_, Value::Object(fields)) => {
            fields.iter().for_each(|(key, value)| assert_covers(&actual[key], value, &format!("{path}.{key}")))
        }
        (Value::Array(items), Value::Array(frozen)) => {
            assert_eq!(items.len(), frozen.len(), "{path}");
            items.iter().zip(frozen).for_each(|(item, frozen)| assert_covers(item, frozen, path));
        }
        (Value::Number(a), Value::Number(b)) => {
            assert!((a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-9, "{path}: {a} was {b}")
        }
        _ => assert_eq!(actual, frozen, "{path}"),
    }
}

#[test]
fn every_format_opens_and_merges_whole_and_plays_on() {
    let fresh = Home::default();
    fresh.app();
    let connection = rusqlite::Connection::open(fresh.path().join("bobing.sqlite3")).unwrap();
    let current: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();

    for format in 1..=current {
        let file = project_root().join(format!("tests/databases/format-{format}.sqlite3"));
        let mut frozen: Value = serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
        let (opened, merged) = (Home::default(), Home::default());
        fs::copy(&file, opened.path().join("bobing.sqlite3")).unwrap();
        merged.app().merge(&file).unwrap();
        let unmerged = frozen.as_object_mut().unwrap().remove("unmerged");
        unmerged.inspect(|frozen| assert_covers(&results_that_stay_behind(&opened.app(), frozen), frozen, "unmerged"));
        assert_covers(&results(&opened), &frozen, "opened");
        assert_covers(&results(&merged), &frozen, "merged");

        let backups = fs::read_dir(opened.path().join("backups")).map_or(0, Iterator::count);
        assert_eq!(backups as u32, current - format);
        let unfinished = opened.app().game_to_resume().unwrap().unwrap();
        assert_eq!(opened.app().roll(&unfinished.at(), None).unwrap().game.rolls, unfinished.rolls + 1);
    }
}
