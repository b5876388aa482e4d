//! Three computers do random things and merge in random orders. After a full exchange they show the same.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    album::jpeg,
    computers::{assert_same, list},
    support::Caller,
};

const NAMES: [&str; 6] = ["甲", "乙", "丙", "Tom", "ｔｏｍ", "丁"];
const THROWS: [&str; 6] = ["0", "yixiu", "erju", "444412", "444465", "x"];

/// Something that was entered, and must not be lost.
enum Entered {
    /// A game with these throws is in the history or in the bin, perhaps played further or undone since.
    Throws {
        game: Value,
        count: usize,
    },
    Game(Value),
    /// It is shown or can be brought back, and its file is there.
    Photo {
        subject: Value,
        photo: Value,
    },
}

struct Evening {
    computers: [Caller; 3],
    rng: StdRng,
    entered: Vec<Entered>,
}

fn origin(id: &Value) -> &str {
    id.as_str().unwrap().split('~').next().unwrap()
}

fn prizes(yixiu: u32) -> Value {
    json!({ "yixiu": yixiu, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 })
}

impl Evening {
    fn new(seed: u64) -> Self {
        let computers = [(); 3].map(|()| Caller::new());
        let people = ["甲", "乙", "丙", "丁", "戊", "甲"].map(|name| json!({ "name": name }));
        let game = json!({ "players": [], "pool": prizes(2) });
        computers[0]
            .call("new_banquet", json!({ "people": people, "seating": { "by": "lot", "size": 3 }, "game": game }));
        computers[0].call("new_game", json!({ "players": ["甲", "乙"] }));
        computers[1..].iter().for_each(|other| drop(other.take_from(&computers[0])));
        Self { computers, rng: StdRng::seed_from_u64(seed), entered: Vec::new() }
    }

    fn step(&mut self) {
        let Self { computers, rng, entered } = self;
        let own = rng.random_range(0..3);
        let computer = &computers[own];
        let result = match rng.random_range(0..28) {
            0..4 => Ok(computer.take_from(&computers[(own + rng.random_range(1..3)) % 3])),
            4..10 => play(computer, rng, entered),
            10..15 => run_banquet(computer, rng),
            15..18 => edit(computer, rng, entered),
            23..28 => change_banquet(computer, rng),
            18..21 => fill_album(computer, rng, entered),
            _ => mend_people(computer, rng),
        };
        // Many random moves are refused, but none for a fault of ours.
        let code = result.err().map(|error| json!(error)["code"].clone()).unwrap_or_default();
        assert!(!["damaged", "storage", "unexpected"].contains(&code.as_str().unwrap_or_default()), "{code}");
    }
}

type Answer = Result<Value, bobing_app::Error>;

fn any_game(computer: &Caller, rng: &mut StdRng) -> Value {
    computer.games().choose(rng).cloned().unwrap_or_default()
}

fn play(computer: &Caller, rng: &mut StdRng, entered: &mut Vec<Entered>) -> Answer {
    let playing: Vec<Value> = computer.games().into_iter().filter(|game| game["status"] == "playing").collect();
    let Some(game) = playing.choose(rng).map(|game| &game["id"]) else {
        let game = computer.try_call("new_game", json!({ "players": NAMES.sample(rng, 2).collect::<Vec<_>>() }))?;
        entered.push(Entered::Game(game["id"].clone()));
        return Ok(game);
    };
    match rng.random_range(0..12) {
        0 => computer.try_move("undo", game, json!({})),
        1 => computer.try_move("stop_game", game, json!({})),
        2 => computer.try_move("host_action", game, json!({ "action": "join", "name": NAMES.choose(rng) })),
        3 => computer.try_call("set_dice", json!({ "gameId": game, "real": rng.random::<bool>() })),
        _ => {
            let rolled = computer.try_move("roll", game, json!({ "dice": THROWS.choose(rng) }))?;
            let count =
                ["rolls", "undoneThrows"].map(|key| rolled["game"][key].as_u64().unwrap() as usize).iter().sum();
            entered.push(Entered::Throws { game: game.clone(), count });
            Ok(rolled)
        }
    }
}

fn run_banquet(computer: &Caller, rng: &mut StdRng) -> Answer {
    let id = computer.call("banquets", json!({}))[0]["id"].take();
    let banquet = computer.call("banquet", json!({ "id": id }));
    let Some(table) = list(&banquet["tables"]).choose(rng) else {
        return match rng.random_range(0..5) {
            0 => {
                let person = computer.people().choose(rng).map(|person| person["id"].clone());
                computer.try_call("add_guest", json!({ "id": id, "name": NAMES.choose(rng), "personId": person }))
            }
            1 => computer.try_call("reseat", json!({ "id": id, "by": "lot", "size": rng.random_range(2..4) })),
            _ => computer.try_call("start_banquet", json!({ "id": id })),
        };
    };
    let command = match rng.random_range(0..12) {
        0..4 => {
            let won = vec![prizes(0); table["players"].as_u64().unwrap() as usize];
            let (won, holder) = (if rng.random() { won } else { Vec::new() }, [None, Some(0), Some(1)].choose(rng));
            return computer.try_move("enter_result", &table["gameId"], json!({ "prizes": won, "holder": holder }));
        }
        4 => return computer.try_call("set_banquet_binned", json!({ "id": id, "on": rng.random_bool(0.3) })),
        5 => "call_time",
        6 => "open_contests",
        7 => "discard_final",
        8 => ["resume_play", "reopen_banquet", "cancel_contest", "redraw_final", "keep_final"].choose(rng).unwrap(),
        _ => "advance_final",
    };
    let ending = ["ranked", "title-contest"].choose(rng);
    let table = (command == "cancel_contest").then_some(&table["number"]);
    computer.try_call(command, json!({ "id": id, "table": table, "ending": ending, "laps": 1, "on": true }))
}

fn change_banquet(computer: &Caller, rng: &mut StdRng) -> Answer {
    let id = computer.call("banquets", json!({}))[0]["id"].take();
    let mut any =
        |command: &str| list(&computer.call(command, json!({ "id": id }))).choose(rng).cloned().unwrap_or_default();
    let (guest, other, draw) = (any("banquet_guests")["number"].take(), any("banquet_guests"), any("lucky_draws"));
    let (name, table, flag) = (NAMES.choose(rng), rng.random_range(0..2), rng.random::<bool>());
    let items = json!([{ "tier": "yixiu", "count": 2, "item": name, "price": table.to_string() }]);
    let (command, mut arguments) = match rng.random_range(0..14) {
        0 => ("put_guest", json!({ "name": name, "table": table })),
        1 => ("put_guest", json!({ "guest": guest, "absent": flag })),
        2 => ("put_guest", json!({ "guest": guest, "table": table })),
        3 => ("put_guest", json!({ "guest": guest, "name": name })),
        4 => (if flag { "swap_guests" } else { "remove_guest" }, json!({ "guest": guest, "other": other["number"] })),
        5 => ("edit_banquet", json!({ "title": name, "budget": table.to_string() })),
        6 => ("edit_banquet", json!({ "date": format!("2020-10-0{}", table + 1), "organisation": name })),
        7 => ("edit_banquet", json!({ "items": items, "finalPrizes": [{ "item": name, "price": "9" }] })),
        8 => ("edit_table", json!({ "table": table, "name": name, "captain": guest, "items": flag.then_some(items) })),
        9 => (
            "draw_lucky",
            json!({ "seen": list(&computer.call("lucky_draws", json!({ "id": id }))).len(), "item": name }),
        ),
        10 => ("edit_lucky_draws", json!({ "numbers": [draw["number"]], "undone": flag })),
        _ => {
            let desk = computer.call("prize_desk", json!({ "id": id }));
            let found = list(&desk["people"]).choose(rng).cloned().unwrap_or_default();
            let key = found["prizes"][0]["key"].as_str().unwrap_or_default();
            ("collect", json!({ "guest": found["guest"]["number"], "counts": { key: u32::from(flag) } }))
        }
    };
    arguments["id"] = id;
    computer.try_call(command, arguments)
}

fn edit(computer: &Caller, rng: &mut StdRng, entered: &mut Vec<Entered>) -> Answer {
    let game = any_game(computer, rng);
    let seats = game["players"].as_array().map_or(1, Vec::len).min(NAMES.len());
    let players: Vec<Value> = NAMES.sample(rng, seats).map(|name| json!({ "name": name })).collect();
    let date = format!("{}{}", rng.random_range(2000..2003), ["-09-20", "年"].choose(rng).unwrap());
    let mut form =
        json!({ "gameId": game["id"], "date": date, "title": NAMES.choose(rng), "players": players, "holder": 0 });
    form["dice"] = json!(["", "444426", "五子登科", "五王"].choose(rng));
    let command = [
        "add_past_game",
        "edit_past_game",
        "retitle_game",
        "delete_game",
        "restore_game",
        "count_copy",
        "withdraw_result",
    ];
    let command = *command.choose(rng).unwrap();
    if command == "restore_game" {
        form["gameId"] = computer.call("bin", json!({}))[0]["id"].clone();
    }
    let answer = computer.try_call(command, form)?;
    entered.extend((command == "add_past_game").then(|| Entered::Game(answer["id"].clone())));
    Ok(answer)
}

fn fill_album(computer: &Caller, rng: &mut StdRng, entered: &mut Vec<Entered>) -> Answer {
    let banquet = computer.call("banquets", json!({}))[0]["id"].take();
    let id = if rng.random() { banquet } else { any_game(computer, rng)["id"].take() };
    let kept = computer.try_call("keepsakes", json!({ "id": id }))?;
    let photo = [list(&kept["photos"]), list(&kept["removedPhotos"])].concat().choose(rng).cloned();
    match rng.random_range(0..6) {
        0..2 => computer.try_call("set_note", json!({ "id": id, "text": (["", "晴", "雨"].choose(rng)) })),
        2 => computer.try_call("set_photo_removed", json!({ "id": id, "photoId": photo, "on": rng.random_bool(0.7) })),
        3 => computer.try_call("choose_cover", json!({ "id": id, "photoId": photo })),
        _ => {
            let kept =
                computer.try_call("add_photo", json!({ "id": id, "jpeg": jpeg(800, rng.random_range(0..4)) }))?;
            let photos = list(&kept["photos"]).iter();
            entered.extend(photos.map(|photo| Entered::Photo { subject: id.clone(), photo: photo.clone() }));
            Ok(kept)
        }
    }
}

fn mend_people(computer: &Caller, rng: &mut StdRng) -> Answer {
    let people = computer.people();
    let [one, other] = [(); 2].map(|()| people.choose(rng).map(|person| person["id"].clone()));
    match rng.random_range(0..3) {
        0 => computer.try_call("rename_person", json!({ "personId": one, "name": NAMES.choose(rng) })),
        1 => computer.try_call(
            "merge_people",
            json!({ "personId": one, "intoId": other, "correctGames": rng.random::<bool>() }),
        ),
        _ => {
            let merged = computer.try_call("merged_people", json!({ "personId": one }))?;
            computer.try_call("separate_person", json!({ "personId": merged[0]["personId"] }))
        }
    }
}

fn assert_nothing_is_gone(computer: &Caller, entered: &[Entered]) {
    let banquet = computer.call("banquets", json!({}))[0]["id"].take();
    computer.call("set_banquet_binned", json!({ "id": banquet, "on": false }));
    let all = [&computer.games(), list(&computer.call("bin", json!({})))].concat();
    let throws = |game: &Value| (game["rolls"].as_u64().unwrap() + game["undoneThrows"].as_u64().unwrap()) as usize;
    for thing in entered {
        let (id, count) = match thing {
            Entered::Game(id) => (id, 0),
            Entered::Throws { game, count } => (game, *count),
            Entered::Photo { subject, photo } => {
                let kept = computer.call("keepsakes", json!({ "id": subject }));
                assert!(list(&kept["photos"]).contains(photo) || list(&kept["removedPhotos"]).contains(photo));
                assert!(computer.call("photo", json!({ "photoId": photo })).is_string(), "{photo} is gone");
                continue;
            }
        };
        assert!(all.iter().any(|game| origin(&game["id"]) == origin(id) && throws(game) >= count), "{id} is gone");
    }
}

/// `BOBING_EVENINGS=200` is the long version.
#[test]
fn after_a_full_exchange_three_computers_show_the_same_and_nothing_is_gone() {
    let evenings = std::env::var("BOBING_EVENINGS").map_or(6, |count| count.parse().unwrap());
    for seed in 0..evenings {
        let mut evening = Evening::new(seed);
        (0..150).for_each(|_| evening.step());
        let [hub, others @ ..] = &evening.computers;
        others.iter().for_each(|other| drop(hub.take_from(other)));
        let shown = hub.shown();
        for other in others {
            other.take_from(hub);
            assert_same(&shown, &other.shown(), &format!("seed {seed}"));
            assert_eq!(hub.take_from(other)["changes"], json!([]), "seed {seed}");
        }
        assert_nothing_is_gone(hub, &evening.entered);
    }
}
