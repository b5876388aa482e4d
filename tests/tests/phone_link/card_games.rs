use bobing_tests::Host;
use serde_json::{Value, from_value, json};

use crate::refused;

/// Every list of numbers in a message, by its path. A hand or a deck could only be one of them.
fn number_lists(value: &Value, path: &str) -> Vec<String> {
    match value {
        Value::Array(items) if items.iter().any(Value::is_number) => vec![path.to_owned()],
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(index, item)| number_lists(item, &format!("{path}/{index}"))).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(name, item)| number_lists(item, &format!("{path}/{name}"))).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn no_message_of_a_whole_game_holds_another_hand_or_the_deck() {
    let host = Host::listening();
    let app = host.link.app();
    let new = json!({ "players": ["Ana", "Ben"], "computers": ["hard"], "seed": 4 });
    let mut round = app.new_twenty_four(&from_value(new).unwrap()).unwrap();
    let (id, code) = (round.game.id.clone(), host.code(json!({ "kind": "twenty-four", "id": round.game.id })));
    let seats = [0, 1, 2].map(|seat| round.game.players[seat].computer.is_none().then_some(seat));
    // Each seat has a second socket that only listens. The computer's stands for a watcher.
    let [mut players, mut listeners] = [(); 2].map(|()| [0, 1, 2].map(|key| host.join(&code, key, seats[key])));
    let computer = seats.iter().position(Option::is_none).unwrap();
    assert_eq!(players[computer].ask(json!({ "do": "sit", "seat": computer })), refused("unknown-seat"));

    let mut hands_seen = 0;
    while let Some(turn) = round.turn {
        let act = |action: Value| json!({ "do": "twenty-four", "action": action });
        players.iter_mut().for_each(|phone| phone.follow_to(round.game.revision.into()));
        let idle = seats.into_iter().flatten().find(|&seat| seat != turn).unwrap();
        assert_eq!(players[idle].ask(json!({ "do": "hint" })), refused("not-your-turn"));
        if turn == computer {
            assert_eq!(players[idle].ask(act(json!({ "action": "time-out" }))), refused("not-allowed"));
            app.twenty_four_act(&round.game.at(), &from_value(json!({ "action": "computer-move" })).unwrap()).unwrap();
        } else {
            let best = players[turn].ask(json!({ "do": "hint" })).map_or(Value::Null, |mut hint| hint["best"].take());
            let chosen = match best["expression"].as_str() {
                Some(expression) => json!({ "move": "play", "expression": expression }),
                None => json!({ "move": round.moves.last(), "card": 0 }),
            };
            players[turn].ask(act(json!({ "action": "move", "chosen": chosen }))).unwrap();
        }
        round = app.twenty_four(&id).unwrap();
        assert!(round.seats.iter().all(|seat| seat.hand.is_none()), "the big screen shows a phone's hand");

        for (listener, seat) in listeners.iter_mut().zip(seats) {
            while listener.game()["revision"] != round.game.revision {
                let message = listener.receive();
                let public = ["/view/freeSeats", "/view/shown/round/winners", "/view/shown/round/draft/used"];
                let mut secrets = number_lists(&message, "");
                secrets.retain(|path| !public.contains(&path.as_str()));
                hands_seen += secrets.len();
                let own = seat.map(|seat| format!("/view/shown/round/seats/{seat}/hand"));
                assert!(secrets.iter().all(|path| Some(path) == own.as_ref()), "{secrets:?} in {message}");
                let reviews = [0, 1, 2].map(|other| &message["view"]["shown"]["round"]["seats"][other]["review"]);
                assert!((0..3).all(|other| Some(other) == seat || reviews[other].is_null()));
            }
        }
    }
    assert!(hands_seen > 20);
}

#[test]
fn a_private_try_goes_to_no_other_phone_and_not_to_the_big_screen() {
    for (open_tries, is_shared) in [(json!(false), false), (json!(true), true), (Value::Null, true)] {
        let host = Host::listening();
        let app = host.link.app();
        let new = json!({ "players": ["Ana", "Ben"], "seed": 4, "openTries": open_tries });
        let round = app.new_twenty_four(&from_value(new).unwrap()).unwrap();
        let (game, hand) = (&round.game, round.seats[0].hand.as_ref().unwrap());
        let code = host.code(json!({ "kind": "twenty-four", "id": game.id }));
        let [mut player, rival, watcher] =
            [(0, Some(0)), (1, Some(1)), (2, None)].map(|(key, seat)| host.join(&code, key, seat));
        let text = Vec::from_iter(hand.iter().map(u8::to_string)).join("+");
        player.ask(json!({ "do": "twenty-four", "action": { "action": "type", "text": text } })).unwrap();
        let draft = |view: &Value| view["shown"]["round"]["draft"].clone();
        let nothing = json!({ "text": "", "value": null, "used": [], "score": null });

        assert_eq!(draft(&host.join(&code, 0, None).view)["text"], text);
        assert_eq!(draft(&host.join(&code, 3, None).view) != nothing, is_shared, "a phone that comes late");
        // The clock marks a view that was made while the try stood.
        let on_screen = app.twenty_four_act(&game.at(), &from_value(json!({ "action": "start-clock" })).unwrap());
        assert_eq!(json!(on_screen.unwrap().draft) != nothing, is_shared);
        for mut other in [rival, watcher] {
            let mut has_seen = false;
            while other.view["shown"]["round"]["msLeft"].is_null() {
                has_seen |= other.receive().to_string().contains(&text) || draft(&other.view) != nothing;
            }
            assert_eq!(has_seen, is_shared);
        }
    }
}

#[test]
fn a_dou_dizhu_player_makes_only_their_own_calls() {
    let host = Host::listening();
    let app = host.link.app();
    let game = app.new_doudizhu(&from_value(json!({ "players": ["Ana", "Ben", "Cai"] })).unwrap()).unwrap().game;
    app.doudizhu_act(&game.at(), &from_value(json!({ "action": "deal", "first": 0 })).unwrap()).unwrap();
    let code = host.code(json!({ "kind": "doudizhu", "id": game.id }));
    let [mut ana, mut ben] = [0, 1].map(|seat| host.join(&code, seat, Some(seat)));
    let say = |action: Value| json!({ "do": "doudizhu", "action": action });

    assert_eq!(ben.ask(say(json!({ "action": "pass", "seat": 0 }))), refused("not-your-seat"));
    assert_eq!(ben.ask(say(json!({ "action": "pass", "seat": 1 }))), refused("not-your-turn"));
    for keepers in ["undo", "restart", "clear-history"] {
        assert_eq!(ana.ask(say(json!({ "action": keepers }))), refused("not-allowed"));
    }
    ana.ask(say(json!({ "action": "bid", "seat": 0, "points": 3 }))).unwrap();
    ben.follow_to(2);
    assert_eq!(ben.view["shown"]["sheet"]["stage"], "robbing");
}
