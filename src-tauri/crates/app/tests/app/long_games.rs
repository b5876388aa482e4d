//! A table is kept in memory between throws. It must always equal one that is read afresh.

use bobing_app::{App, play::HostAction};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{from_value, json};

use crate::support::Home;

#[test]
fn a_kept_table_follows_undos_corrections_and_another_program() {
    let (kept, fresh) = (Home::new(), Home::new());
    let other_program = App::open(kept.path()).unwrap();
    let [kept_id, fresh_id] = [&kept, &fresh].map(|home| home.play(json!({ "players": ["甲", "乙", "丙"] }), "").id);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(8);
    for _ in 0..150 {
        let (choice, dice) = (rng.random_range(0..10), bobing_rules::Dice::roll(&mut rng));
        let give: HostAction = from_value(json!({ "action": "give", "seat": 1, "tier": "erju" })).unwrap();
        let step = |app: &App, id: &str| {
            let at = app.game(id).unwrap().at();
            let game = match choice {
                0 | 1 => app.undo(&at),
                2 => app.host_action(&at, &give),
                _ => app.roll(&at, Some(bobing_rules::Throw::Dice(dice))).map(|rolled| rolled.game),
            };
            let luck = app.hall_of_fame(&Default::default()).unwrap().people.into_iter();
            let luck: Vec<_> = luck.map(|own| (own.name, own.thrown_prizes, own.expected_prizes)).collect();
            (game.map(|game| (game.revision, game.pool, game.undone_throws, game.host_changes, game.turn)), luck)
        };
        let writer = if rng.random_ratio(1, 4) { &other_program } else { &kept.app };
        assert_eq!(step(writer, &kept_id), step(&App::open(fresh.path()).unwrap(), &fresh_id));
    }
    assert_eq!(kept.game_log(&kept_id), fresh.game_log(&fresh_id));
}

#[test]
fn a_throw_reads_none_of_the_earlier_ones() {
    let home = Home::new();
    let game = home.play(json!({ "players": ["甲", "乙"] }), "0 0 0");
    let game = home.roll(&game.at(), None).unwrap().game;
    let db = rusqlite::Connection::open(home.path().join("bobing.sqlite3")).unwrap();
    db.execute("UPDATE events SET kind = 'unreadable' WHERE revision < 4", []).unwrap();
    assert_eq!(home.roll(&game.at(), None).unwrap().game.rolls, 5);
    assert!(App::open(home.path()).unwrap().game_log(&game.id).is_err());
}
