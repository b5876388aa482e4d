use std::io::Cursor;

use bobing_app::{
    Error,
    export::{Document, Format, Language},
    play::Game,
    prizes::{self, Money},
};
use calamine::{DataType, Reader, Xlsx};
use serde_json::{Value, from_value, json};

use crate::{merging::carry, support::Home};

fn items() -> Value {
    json!([
        { "tier": "zhuangyuan", "count": 1, "item": "电饭煲", "price": "199.9" },
        { "tier": "erju", "count": 1, "item": "=毛巾", "price": "0.20" },
        { "tier": "yixiu", "count": 3, "item": "牙膏", "price": "￥０.１" },
    ])
}

fn prize_list(home: &Home) -> Option<String> {
    home.save_prize_list(&from_value(json!({ "name": "今年", "items": items() })).unwrap()).unwrap().id
}

fn banquet(home: &Home, people: usize, size: usize) -> String {
    let people: Vec<Value> = (0..people)
        .map(|number| json!({ "name": format!("客{number}"), "group": format!("部{}", number % 3) }))
        .collect();
    let game = json!({ "players": [], "prizeListId": prize_list(home) });
    home.new_banquet(
        &from_value(json!({ "people": people, "seating": { "by": "mixing-groups", "size": size }, "game": game }))
            .unwrap(),
    )
    .unwrap()
}

fn play_out(home: &Home, id: &str) {
    let mut game = home.game(id).unwrap();
    while game.turn.is_some() {
        game = home
            .roll(&game.at(), Some(if game.zhuangyuan.is_none() { "444412" } else { "122356" }.parse().unwrap()))
            .unwrap()
            .game;
    }
}

fn enter(home: &Home, id: &str, yixiu: u32, holder: Option<usize>) -> Result<Game, Error> {
    let game = home.game(id).unwrap();
    let won =
        |seat| json!({ "yixiu": if seat == 0 { yixiu } else { 0 }, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    home.enter_result(
        &game.at(),
        from_value(json!({ "prizes": (0..game.players.len()).map(won).collect::<Vec<_>>(), "holder": holder }))
            .unwrap(),
    )
}

#[test]
fn prices_are_exact_and_a_game_keeps_the_list_it_was_played_with() {
    let home = Home::new();
    let id = prize_list(&home);
    let game = home.play(json!({ "players": ["甲", "乙"], "prizeListId": id }), "412235 444412 441235");
    assert_eq!(json!([game.players[0].value, game.players[1].value, game.pool.yixiu]), json!(["0.30", "199.90", 2]));
    home.delete_prize_list(&id.unwrap()).unwrap();
    assert_eq!((home.prize_lists().unwrap().len(), home.game(&game.id).unwrap()), (0, game));
    for text in ["1,200", "0.001", "-1", "1e3", "1234567890"] {
        assert_eq!(text.parse::<Money>(), Err(Error::BadAmount { text: text.into() }));
    }
}

#[test]
fn a_budget_is_shared_evenly_by_tier_and_never_overspent() {
    let list = prizes::plan(&from_value(json!({ "items": items(), "tables": 3, "budget": "100" })).unwrap()).unwrap();
    let lines: Vec<Value> = list.lines.iter().map(|line| json!([line.quantity, line.price])).collect();
    assert_eq!(json!([lines, list.total]), json!([[[3, "11.12"], [3, "11.11"], [9, "3.70"]], "99.99"]));
}

#[test]
fn the_hosts_actions_are_stored_undone_marked_and_merged() {
    let (home, other) = (Home::new(), Home::new());
    let start = home.play(json!({ "players": ["甲", "乙"] }), "444456 444412 412235");
    let act = |game: &Game, action: Value| home.host_action(&game.at(), &from_value(action).unwrap()).unwrap();
    let joined = act(&start, json!({ "action": "join", "name": "错" }));
    carry(&home, &other);
    let mut game = home.undo(&joined.at()).unwrap();
    assert_eq!(game.players, start.players);
    for action in [
        json!({ "action": "join", "name": "丙" }),
        json!({ "action": "presence", "seat": 1, "presence": "sitting-out" }),
        json!({ "action": "give", "seat": 2, "tier": "duitang" }),
        json!({ "action": "move", "seat": 0, "to": 2, "tier": "yixiu" }),
        json!({ "action": "take-back", "seat": 2, "tier": "duitang" }),
        json!({ "action": "set-crown", "number": 2 }),
    ] {
        game = act(&game, action);
    }
    assert_eq!(
        json!([game.turn, game.host_changes, game.players[2].prizes.total(), game.zhuangyuan.as_ref().unwrap().seat]),
        json!([2, 4, 1, 1])
    );
    assert!(
        home.paper(&Document::Settlement(game.id.clone()), Language::English)
            .unwrap()
            .contains("The host moved one Yīxiù from 甲 to 丙")
    );
    carry(&home, &other);
    assert_eq!(other.game(&game.id), Ok(game));
}

#[test]
fn a_banquet_runs_through_contests_and_heats_to_a_settlement_that_adds_up() {
    let home = Home::new();
    let id = banquet(&home, 43, 3);
    home.start_banquet(&id).unwrap();
    assert_eq!(home.move_guest(&id, 0, Some(1)), Err(Error::BanquetStarted));
    let tables = home.banquet(&id).unwrap().tables;
    assert_eq!(
        json!(enter(&home, &tables[0].game_id, 4, None).unwrap_err()),
        json!({ "code": "over-pool", "tier": "yixiu", "given": 4, "pool": 3 })
    );
    assert_eq!(home.advance_final(&id, None), Err(Error::StillPlaying { count: 15 }));
    home.call_time(&id).unwrap();
    for (index, table) in tables.iter().enumerate().skip(1) {
        enter(&home, &table.game_id, 2, (index > 1).then_some(1)).unwrap();
    }
    home.open_contests(&id, None, None).unwrap();
    let tables = home.banquet(&id).unwrap().tables;
    assert_eq!([0, 1, 2].map(|index| tables[index].state), ["awaits-paper", "waiting", "done"]);
    play_out(&home, &tables[1].game_id);

    for sizes in [vec![7, 7], vec![2]] {
        home.advance_final(&id, None).unwrap();
        let heats = home.banquet(&id).unwrap().finals.pop().unwrap();
        assert_eq!(heats.iter().map(|heat| heat.players).collect::<Vec<_>>(), sizes);
        heats.iter().for_each(|heat| play_out(&home, &heat.game_id));
    }
    let banquet = home.banquet(&id).unwrap();
    assert_eq!(
        (&banquet.summary.king.unwrap().name, banquet.can_advance),
        (&banquet.tables[1].champion.as_ref().unwrap().name, false)
    );

    let mut book =
        Xlsx::new(Cursor::new(home.export(&Document::BanquetSettlement(id), Format::Xlsx, Language::English).unwrap()))
            .unwrap();
    let mut column = |sheet: &str, column: usize| -> Vec<f64> {
        book.worksheet_range(sheet).unwrap().rows().skip(1).map(|row| row[column].as_f64().unwrap()).collect()
    };
    let [bought, given, left] = [1, 2, 3].map(|index| column("By item", index));
    assert_eq!(column("By item", 8), [1, 0, 0, 0, 1, 3].map(f64::from));
    assert_eq!(
        [bought, given, left],
        [[15, 0, 0, 0, 15, 45], [14, 0, 0, 0, 0, 28], [0, 0, 0, 0, 14, 14]].map(|row| row.map(f64::from).to_vec())
    );
    assert_eq!([3, 8].map(|index| column("By person", index).iter().sum::<f64>()), [14.0, 28.0]);
}

#[test]
fn a_failed_import_changes_nothing_and_a_table_that_cannot_play_is_named() {
    let home = Home::new();
    let new = json!({ "people": [{ "name": "甲", "table": "1" }, { "name": "乙" }], "seating": { "by": "roster" }, "game": { "players": [] } });
    assert_eq!(home.new_banquet(&from_value(new).unwrap()), Err(Error::NoTable { name: "乙".into() }));
    assert_eq!(home.banquets(), Ok(vec![]));

    let id = banquet(&home, 4, 2);
    let second = home.banquet_guests(&id).unwrap().into_iter().find(|guest| guest.table == 1).unwrap();
    home.move_guest(&id, second.number, Some(0)).unwrap();
    assert_eq!(home.start_banquet(&id), Err(Error::TableSize { table: "2".into(), found: 1, min: 2, max: 12 }));
    assert_eq!(home.history(&Default::default()).unwrap().total, 0);
    home.add_guest(&id, "迟到").unwrap();
    home.start_banquet(&id).unwrap();
}

#[test]
fn score_sheets_typed_on_two_computers_merge_into_one_banquet() {
    let (here, there) = (Home::new(), Home::new());
    let id = banquet(&here, 6, 3);
    here.start_banquet(&id).unwrap();
    carry(&here, &there);
    let tables = here.banquet(&id).unwrap().tables;
    enter(&here, &tables[0].game_id, 1, Some(0)).unwrap();
    enter(&there, &tables[1].game_id, 2, Some(1)).unwrap();
    assert_eq!(
        (carry(&there, &here).extended, carry(&here, &there).extended, carry(&there, &here).extended),
        (1, 1, 0)
    );
    assert!(here.banquet(&id).unwrap().can_advance);
    assert_eq!((here.banquet(&id), here.prize_lists()), (there.banquet(&id), there.prize_lists()));
}
