use bobing_tests::Host;
use serde_json::{from_value, json};

use crate::{refused, table, throw};

#[test]
fn without_a_valid_code_a_phone_is_shown_nothing() {
    let (host, id, code) = table();
    for wrong in ["", &id, &code[1..], &"0".repeat(32)] {
        assert_eq!(host.connect(wrong, 1).receive(), json!({ "type": "closed", "error": { "code": "unknown-code" } }));
    }
}

#[test]
fn a_guest_throws_only_for_their_own_seat_on_its_turn() {
    let (host, id, code) = table();
    let [mut ana, mut ben, mut watcher] =
        [(1, Some(0)), (2, Some(1)), (3, None)].map(|(key, seat)| host.join(&code, key, seat));

    assert_eq!(ben.ask(throw(0)), refused("not-your-seat"));
    assert_eq!(ben.ask(throw(1)), refused("not-your-turn"));
    assert_eq!(ben.ask(json!({ "do": "sit", "seat": 2 })), refused("not-your-seat"));
    assert_eq!(watcher.ask(throw(0)), refused("not-your-seat"));
    assert_eq!(watcher.ask(json!({ "do": "sit", "seat": 0 })), refused("seat-taken"));
    assert_eq!(watcher.ask(json!({ "do": "sit", "seat": 9 })), refused("unknown-seat"));
    assert_eq!(ana.ask(json!({ "do": "record", "dice": [4, 4, 4, 4, 1, 1] })), refused("not-allowed"));
    assert_eq!(ana.ask(json!({ "do": "throw", "seat": 0, "dice": [4, 4, 4, 4, 1, 1] })), refused("bad-request"));
    assert_eq!(ana.ask(json!({ "do": "undo-throw" })), refused("not-allowed"));
    assert_eq!(ana.ask(json!({ "do": "history" })), refused("bad-request"));
    assert_eq!(host.link.app().game(&id).unwrap().revision, 0);

    ana.ask(throw(0)).unwrap();
    watcher.follow_to(1);
    assert_eq!(watcher.view["shown"], ana.view["shown"]);
    assert_eq!(watcher.game()["turn"], 1);
    assert_eq!(watcher.game()["players"][0]["personId"], json!(null));
}

#[test]
fn a_retried_throw_counts_once_even_from_a_new_connection() {
    let (host, id, code) = table();
    let mut ana = host.join(&code, 1, Some(0));
    let request = ana.request(throw(0));
    ana.exchange(&request).unwrap();
    assert_eq!(ana.exchange(&request), refused("stale-revision"));

    // The host throws for the others, so that it is her turn again.
    let app = host.link.app();
    (0..2).for_each(|_| _ = app.roll(&app.game(&id).unwrap().at(), None).unwrap());
    let mut again = host.join(&code, 1, None);
    assert_eq!((&again.view["seat"], &again.game()["turn"]), (&json!(0), &json!(0)));
    assert_eq!(again.exchange(&request), refused("stale-revision"));
    assert_eq!(app.game(&id).unwrap().rolls, 3);
}

#[test]
fn a_newcomer_joins_once_and_a_freed_seat_can_be_taken() {
    let (host, id, code) = table();
    let mut dee = host.join(&code, 1, None);
    assert_eq!(dee.ask(json!({ "do": "join", "name": " " })), refused("empty-name"));
    (0..2).for_each(|_| _ = dee.ask(json!({ "do": "join", "name": "Dee" })).unwrap());
    assert_eq!((&dee.view["seat"], dee.game()["players"].as_array().unwrap().len()), (&json!(3), 4));

    host.link.app().free_seat(&id, 3).unwrap();
    assert_eq!(dee.ask(throw(3)), refused("not-your-seat"));
    assert_eq!(host.join(&code, 2, Some(3)).view["seat"], 3);

    let leave = from_value(json!({ "action": "presence", "seat": 1, "presence": "left" })).unwrap();
    host.link.app().host_action(&host.link.app().game(&id).unwrap().at(), &leave).unwrap();
    assert_eq!(host.join(&code, 3, None).view["freeSeats"], json!([0, 2]));
}

#[test]
fn revoking_shuts_out_every_phone_and_frees_its_seat() {
    let (host, id, code) = table();
    let mut ana = host.join(&code, 1, Some(0));
    host.link.app().revoke_codes().unwrap();
    assert_eq!(ana.reason_for_closing(), "unknown-code");
    assert_eq!(host.connect(&code, 1).reason_for_closing(), "unknown-code");

    let fresh = host.code(json!({ "kind": "bobing", "id": id }));
    assert_ne!(fresh, code);
    assert_eq!(host.join(&fresh, 1, None).view["freeSeats"], json!([0, 1, 2]));
}

#[test]
fn a_captain_records_and_undoes_at_their_own_table_alone() {
    let host = Host::listening();
    let app = host.link.app();
    let people: Vec<_> = (0..8).map(|number| json!({ "name": format!("Guest {number}") })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 4 }, "game": { "players": [] } });
    let id = app.new_banquet(&from_value(new).unwrap()).unwrap();
    let code = |table: u16| host.code(json!({ "kind": "banquet-table", "id": id, "table": table }));
    let [mut first, mut second] = [0, 1].map(|table| host.join(&code(table), 1, None));
    assert_eq!(second.view["shown"], json!({ "kind": "waiting", "table": "2" }));
    let cards =
        app.paper(&from_value(json!({ "kind": "table-cards", "id": id })).unwrap(), "en".parse().unwrap()).unwrap();
    assert!(cards.find(&code(0)).unwrap() < cards.find(&code(1)).unwrap());

    app.start_banquet(&id).unwrap();
    first.follow_to(0);
    second.follow_to(0);
    let record = json!({ "do": "record", "dice": [4, 4, 4, 4, 2, 6] });
    assert_eq!(first.exchange(&second.request(record.clone())), refused("other-table"));
    assert_eq!(first.ask(json!({ "do": "record", "dice": [4, 4, 7, 4, 2, 6] })), refused("bad-face"));
    assert_eq!(first.ask(throw(0)), refused("not-allowed"));

    let rolls = || app.banquet(&id).unwrap().tables.iter().map(|table| table.rolls).collect::<Vec<_>>();
    (0..2).for_each(|_| _ = first.ask(record.clone()).unwrap());
    assert_eq!(rolls(), [2, 0]);
    first.ask(json!({ "do": "undo-throw" })).unwrap();
    assert_eq!(first.ask(json!({ "do": "undo-throw" })), refused("not-allowed"));
    assert_eq!(rolls(), [1, 0]);
}
