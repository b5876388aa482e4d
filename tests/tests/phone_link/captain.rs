//! A captain's calls: late, repeated, and against what others did meanwhile.

use std::sync::atomic::{AtomicU32, Ordering};

use bobing_app::play::Game;
use bobing_tests::{Host, Socket};
use serde_json::{Value, from_value, json};

use crate::refused;

const DONE: Result<Value, String> = Ok(Value::Null);

/// Two tables of four: A1 to A4, and B1 to B4.
struct Hall {
    host: Host,
    id: String,
}

impl Hall {
    fn seated() -> Self {
        let host = Host::listening();
        let guest = |table: &str, seat: u32| json!({ "name": format!("{table}{seat}"), "table": table, "number": format!("staff-{seat}{table}") });
        let people: Vec<_> = ["A", "B"].iter().flat_map(|table| (1..=4).map(|seat| guest(table, seat))).collect();
        let new = json!({ "people": people, "seating": { "by": "roster" }, "game": { "players": [] } });
        let id = host.link.app().new_banquet(&from_value(new).unwrap()).unwrap();
        Self { host, id }
    }

    fn playing() -> Self {
        let hall = Self::seated();
        hall.host.link.app().start_banquet(&hall.id).unwrap();
        hall
    }

    fn captain(&self, phone: usize) -> Socket {
        self.host.join(&self.host.code(json!({ "kind": "banquet-table", "id": self.id, "table": 0 })), phone, None)
    }

    fn game(&self) -> Game {
        let app = self.host.link.app();
        app.game(&app.banquet(&self.id).unwrap().tables[0].own_game_id).unwrap()
    }

    fn host_notes(&self, dice: &str) {
        self.host.link.app().roll(&self.game().at(), Some(dice.parse().unwrap())).unwrap();
    }

    fn present_at(&self, table: usize) -> Vec<String> {
        let guests = self.host.link.app().banquet_guests(&self.id).unwrap().into_iter();
        guests.filter(|guest| guest.table == table && !guest.absent).map(|guest| guest.name).collect()
    }
}

/// The requests of a phone that makes these calls without hearing from the host.
fn queue(phone: &Socket, calls: &[Value]) -> Vec<Value> {
    static LAST_ID: AtomicU32 = AtomicU32::new(0);
    let at = json!({ "gameId": phone.game()["id"].as_str().unwrap_or(""), "revision": phone.game()["revision"].as_u64().unwrap_or(0) });
    let mut last = None;
    let request = |call: &Value| {
        let id = format!("{:032x}", LAST_ID.fetch_add(1, Ordering::Relaxed));
        let action = json!({ "do": "call", "id": id, "after": last.replace(id.clone()), "call": call });
        json!({ "id": 1, "request": { "at": at, "action": action } })
    };
    calls.iter().map(request).collect()
}

fn call(phone: &mut Socket, call: Value) -> Result<Value, String> {
    phone.exchange(&queue(phone, &[call])[0])
}

fn throw(dice: &str) -> Value {
    json!({ "call": "throw", "dice": dice })
}

fn undo() -> Value {
    json!({ "call": "undo" })
}

fn guest(phone: &Socket, name: &str) -> Value {
    phone.view["captain"]["guests"].as_array().unwrap().iter().rfind(|guest| guest["name"] == name).unwrap().clone()
}

fn counts(game: &Game) -> Vec<u32> {
    game.players.iter().map(|player| player.prizes.total()).collect()
}

#[test]
fn waiting_calls_count_once_each_and_in_order_however_often_they_are_sent() {
    let hall = Hall::playing();
    let mut phone = hall.captain(1);
    let no_show = json!({ "call": "attendance", "guest": guest(&phone, "A2")["number"], "absent": true });
    let calls = queue(&phone, &[throw("yixiu"), no_show, throw("erju"), undo(), throw("blank"), throw("sijin")]);
    calls[..3].iter().for_each(|own| assert_eq!(phone.exchange(own), DONE));
    let mut again = hall.captain(1);
    calls.iter().chain(&calls).for_each(|own| assert_eq!(again.exchange(own), DONE));
    assert_eq!((hall.game().rolls, counts(&hall.game())), (3, vec![1, 0, 0, 1]));
}

#[test]
fn a_second_captain_s_call_is_a_clash_that_says_what_happened() {
    let hall = Hall::playing();
    let [mut one, mut other] = [1, 2].map(|phone| hall.captain(phone));
    let no_show = json!({ "call": "attendance", "guest": guest(&one, "A4")["number"], "absent": true });
    let late = queue(&other, &[no_show, throw("erju")]);
    assert_eq!(call(&mut one, throw("yixiu")), DONE);
    assert_eq!(other.exchange(&late[0]), DONE);
    let clash = other.exchange(&late[1]).unwrap();
    assert_eq!((&clash["reason"], &clash["added"][0]["called"]), (&json!("moved-on"), &json!("yixiu")));
    assert_eq!(hall.game().rolls, 1);

    let mut anyway = late[1].clone();
    anyway["request"]["at"]["revision"] = other.game()["revision"].clone();
    anyway["request"]["action"]["after"] = Value::Null;
    assert_eq!(other.exchange(&anyway), DONE);
    assert_eq!(counts(&hall.game()), [1, 1, 0, 0]);
}

#[test]
fn what_was_undone_again_is_no_clash_and_an_undone_throw_is_one() {
    let hall = Hall::playing();
    let (app, mut phone) = (hall.host.link.app(), hall.captain(1));
    let waiting = queue(&phone, &[throw("yixiu"), undo()]);
    hall.host_notes("442356");
    app.undo(&hall.game().at()).unwrap();
    assert_eq!(phone.exchange(&waiting[0]), DONE);
    app.undo(&hall.game().at()).unwrap();
    assert_eq!(phone.exchange(&waiting[1]).unwrap()["undone"], 1);
}

#[test]
fn a_captain_undoes_many_throws_but_nothing_of_the_host_s() {
    let hall = Hall::playing();
    hall.host_notes("412356");
    let give = from_value(json!({ "action": "give", "seat": 0, "tier": "erju" })).unwrap();
    hall.host.link.app().host_action(&hall.game().at(), &give).unwrap();
    let mut phone = hall.captain(1);
    call(&mut phone, throw("yixiu")).unwrap();
    call(&mut phone, json!({ "call": "throw", "dice": "erju", "seat": 0 })).unwrap();
    let shown = &phone.view["captain"];
    let numbers: Vec<_> = shown["recent"].as_array().unwrap().iter().map(|throw| &throw["number"]).collect();
    assert_eq!((json!(numbers), &shown["undoable"]), (json!([5, 2, 1]), &json!(2)));
    assert_eq!([(); 3].map(|()| call(&mut phone, undo())), [DONE, DONE, refused("not-allowed")]);
    assert_eq!(hall.game().rolls, 1);
}

#[test]
fn calls_that_come_after_time_go_onto_a_sheet_with_what_the_host_noted() {
    let hall = Hall::playing();
    let mut phone = hall.captain(1);
    let late = json!({ "call": "latecomer", "name": "Late" });
    let calls = [throw("erju"), late, json!({ "call": "throw", "dice": "444411", "seat": 4 }), throw("no such")];
    let waiting = queue(&phone, &calls);
    let draft = phone.request(json!({ "do": "draft-sheet", "calls": calls }));
    hall.host_notes("412366");
    hall.host_notes("444426");
    hall.host.link.app().call_time(&hall.id).unwrap();
    assert_eq!(phone.exchange(&waiting[0]).unwrap()["reason"], "over");
    assert_eq!(phone.exchange(&waiting[1]), DONE);

    let draft = phone.exchange(&draft).unwrap();
    assert_eq!((&draft["champion"]["seat"], &draft["unused"], hall.game().by_hand), (&json!(4), &json!(1), false));
    let result = json!({ "prizes": draft["prizes"], "holder": 4, "dice": "444411", "latecomers": draft["latecomers"] });
    assert_eq!(call(&mut phone, json!({ "call": "sheet", "result": result })), DONE);
    assert_eq!((counts(&hall.game()), hall.game().players[4].name.as_str()), (vec![2, 0, 0, 0, 0], "Late"));
}

#[test]
fn a_sheet_is_sent_corrected_and_withdrawn_and_never_overwrites_another_unseen() {
    let hall = Hall::playing();
    hall.host_notes("412366");
    let [mut one, mut other] = [1, 2].map(|phone| hall.captain(phone));
    let sheet = |holder: usize| json!({ "call": "sheet", "result": { "holder": holder } });
    let champion = || hall.game().zhuangyuan.map(|holder| holder.seat.0);
    let [first, late] = [(&one, 1), (&other, 2)].map(|(phone, holder)| queue(phone, &[sheet(holder)]).remove(0));
    hall.host.link.app().call_time(&hall.id).unwrap();
    assert_eq!(one.exchange(&first), DONE);
    assert_eq!((other.exchange(&late).unwrap()["reason"].clone(), champion()), (json!("sheet"), Some(1)));
    assert_eq!(call(&mut one, throw("yixiu")).unwrap()["reason"], "sheet");

    // A table that has a sheet still has its code.
    let mut third = hall.captain(3);
    assert_eq!((call(&mut third, sheet(3)), champion()), (DONE, Some(3)));
    assert_eq!(call(&mut third, json!({ "call": "withdraw-sheet" })), DONE);
    assert_eq!((hall.game().by_hand, hall.game().rolls, champion()), (false, 1, None));
}

#[test]
fn a_latecomer_may_be_a_listed_guest_or_a_namesake_and_can_be_taken_back() {
    for hall in [Hall::seated(), Hall::playing()] {
        let mut phone = hall.captain(1);
        let asked = call(&mut phone, json!({ "call": "latecomer", "name": "b2" })).unwrap();
        assert_eq!((&asked["listed"][0][1], hall.present_at(0).len()), (&json!("B"), 4));
        let take_back = |phone: &mut Socket, name| {
            call(phone, json!({ "call": "take-back", "guest": guest(phone, name)["number"] }))
        };

        call(&mut phone, json!({ "call": "latecomer", "name": "b2", "guest": asked["listed"][0][0] })).unwrap();
        assert_eq!(hall.present_at(1), ["B1", "B3", "B4"]);
        assert_eq!(take_back(&mut phone, "B2"), DONE);
        call(&mut phone, json!({ "call": "latecomer", "name": "B2", "namesake": true })).unwrap();
        assert_eq!([0, 1].map(|table| hall.present_at(table).len()), [5, 4]);
        assert_eq!(take_back(&mut phone, "B2"), DONE);
        assert_eq!(take_back(&mut phone, "A1"), refused("not-allowed"));
        assert_eq!([0, 1].map(|table| hall.present_at(table).join(" ")), ["A1 A2 A3 A4", "B1 B2 B3 B4"]);
    }
}

#[test]
fn a_captain_reaches_no_other_table_and_learns_no_staff_number_or_person() {
    let hall = Hall::playing();
    let (app, mut phone) = (hall.host.link.app(), hall.captain(1));
    let guests = app.banquet_guests(&hall.id).unwrap();
    let elsewhere = guests.iter().find(|guest| guest.table == 1).unwrap();
    let no_show = json!({ "call": "attendance", "guest": elsewhere.number, "absent": true });
    assert_eq!(call(&mut phone, no_show), refused("unknown-guest"));
    let mut misdirected = queue(&phone, &[throw("yixiu")]).remove(0);
    misdirected["request"]["at"]["gameId"] = json!(app.banquet(&hall.id).unwrap().tables[1].game_id);
    assert_eq!(phone.exchange(&misdirected).unwrap()["reason"], "other-game");
    assert!(app.banquet(&hall.id).unwrap().tables.iter().all(|table| table.rolls == 0));

    // With a contest on show, the table's own game is sent as well.
    hall.host_notes("412366");
    app.call_time(&hall.id).unwrap();
    app.open_contests(&hall.id, Some(0), None).unwrap();
    let view = hall.captain(1).view;
    assert_eq!(view["captain"]["ownGame"]["id"], json!(hall.game().id));
    for secret in [&guests[0].staff_number, &guests[0].person_id] {
        assert!(!view.to_string().contains(secret.as_deref().unwrap()), "{secret:?}");
    }

    let (host, _, code) = crate::table();
    assert_eq!(call(&mut host.join(&code, 1, Some(0)), throw("yixiu")), refused("not-allowed"));
}
