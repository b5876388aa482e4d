//! What the yearbook lists and counts, and the years on paper.

use bobing_app::export::{Document, Format, Language};
use serde_json::{Value, json};

use crate::{album::jpeg, computers::list, support::Caller};

fn add_year(caller: &Caller, date: &str, name: &str) -> Value {
    let past = json!({ "date": date, "players": [{ "name": name }], "holder": 0, "dice": "444426" });
    caller.call("add_past_game", past)
}

/// Two tables and their final, all from paper, today. Returns the banquet.
fn add_banquet(caller: &Caller) -> Value {
    let people = ["一", "二", "三", "四"].map(|name| json!({ "name": format!("客{name}") }));
    let game = json!({ "players": [], "title": "公司" });
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 2 }, "game": game });
    caller.call("new_banquet", new);
    let id = json!({ "id": caller.call("banquets", json!({}))[0]["id"] });
    let none = json!({ "yixiu": 0, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let decide = |table: &Value| {
        caller.try_move("enter_result", &table["gameId"], json!({ "prizes": [none, none], "holder": 0 })).unwrap();
    };
    caller.call("start_banquet", id.clone());
    list(&caller.call("banquet", id.clone())["tables"]).iter().for_each(decide);
    caller.call("advance_final", id.clone());
    decide(&caller.call("banquet", id.clone())["finals"][0][0]);
    caller.call("banquet", id)
}

#[test]
fn each_year_counts_what_it_lists_and_its_pages_join_up() {
    let caller = Caller::new();
    let games: Vec<Value> = (1..=9).map(|day| add_year(&caller, &format!("2020-09-0{day}"), "阿公")).collect();
    add_year(&caller, "1998-10-05", "阿嬷");
    let banquet = add_banquet(&caller);
    caller.call("delete_game", json!({ "gameId": games[8]["id"] }));
    caller.call("set_note", json!({ "id": games[0]["id"], "text": "台风" }));

    let years = caller.call("yearbook", json!({}));
    let facts = |year: &Value| json!([year["year"], year["cycleName"], year["games"], year["banquets"]]);
    assert_eq!(json!([facts(&years[1]), facts(&years[2])]), json!([[2020, "庚子", 8, 0], [1998, "戊寅", 1, 0]]));
    assert_eq!((&years[0]["games"], &years[0]["banquets"]), (&json!(0), &json!(1)));
    assert_eq!(years[0]["entries"][0]["game"]["id"], banquet["king"]["gameId"]);
    let rest = caller.call("yearbook", json!({ "year": 2020, "skip": 6, "perYear": 30 }));
    let entries = [list(&years[1]["entries"]), list(&rest[0]["entries"])].concat();
    assert_eq!(entries[0]["note"], "台风");
    let others: Vec<&Value> = entries[1..].iter().map(|entry| &entry["game"]["id"]).collect();
    assert_eq!(others, games[1..8].iter().rev().map(|game| &game["id"]).collect::<Vec<_>>());

    let own = caller.call("yearbook", json!({ "personId": games[0]["players"][0]["personId"] }));
    assert_eq!(list(&own).iter().map(facts).collect::<Vec<_>>(), [json!([2020, "庚子", 8, 0])]);

    caller.call("set_note", json!({ "id": banquet["tables"][0]["gameId"], "text": "主桌" }));
    assert_eq!(caller.call("yearbook", json!({}))[0]["games"], 1, "a table with a note is listed too");
}

#[test]
fn the_roll_has_only_champions_that_count_with_the_kings_apart() {
    let (caller, other) = (Caller::new(), Caller::new());
    add_year(&caller, "2006-10-06", "阿公");
    add_year(&caller, "1998-10-05", "阿嬷");
    caller.call("delete_game", json!({ "gameId": add_year(&caller, "2001-10-01", "删了")["id"] }));
    let banquet = add_banquet(&caller);
    caller.call("set_note", json!({ "id": banquet["tables"][0]["gameId"], "text": "主桌" }));
    let [unfinished, forked] =
        ["没完", "两份"].map(|name| caller.call("new_game", json!({ "players": [name, "乙"] }))["id"].take());
    caller.try_move("roll", &unfinished, json!({ "dice": "444412" })).unwrap();
    caller.call("set_note", json!({ "id": unfinished, "text": "明天再博" }));
    other.take_from(&caller);
    for (computer, dice) in [(&caller, "444412"), (&other, "444465")] {
        computer.try_move("roll", &forked, json!({ "dice": dice })).unwrap();
        computer.try_move("stop_game", &forked, json!({})).unwrap();
    }
    assert_eq!(list(&caller.take_from(&other)["diverged"]).len(), 1);

    let roll = caller.call("paper", json!({ "document": { "kind": "roll-of-honour" }, "language": "zh-Hans" }));
    let names = |markup: &str| -> Vec<String> {
        markup
            .split("</strong>")
            .filter_map(|part| Some(part.rsplit_once("<strong class=\"\">")?.1.to_owned()))
            .collect()
    };
    let (champions, kings) = roll.as_str().unwrap().split_once("<h2>王中王</h2>").unwrap();
    assert_eq!(names(champions), ["阿嬷", "阿公", "两份"]);
    assert_eq!(json!(names(kings)), json!([banquet["king"]["name"]]));
}

#[test]
fn the_album_is_one_file_with_its_photographs_and_notes_as_text() {
    let caller = Caller::new();
    let id = add_year(&caller, "2006-10-06", "<i>阿公")["id"].take();
    caller.call("set_note", json!({ "id": id, "text": "<script>下雨</script>" }));
    let pictures = [1, 2, 3].map(|filler| jpeg(800, filler));
    let kept = pictures.each_ref().map(|jpeg| caller.call("add_photo", json!({ "id": id, "jpeg": jpeg })));
    let photos = &kept[2]["photos"];
    caller.call("set_photo_removed", json!({ "id": id, "photoId": photos[1], "on": true }));
    let lost = format!("photos/{}.jpg", photos[2].as_str().unwrap());
    std::fs::remove_file(caller.session.data_dir().join(lost)).unwrap();

    for language in [Language::English, Language::Traditional, Language::Simplified] {
        let file = caller.session.app().unwrap().export(&Document::Album, Format::Html, language).unwrap();
        let file = String::from_utf8(file).unwrap();
        let sources: Vec<&str> = file.split(" src=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
        assert_eq!(sources, [format!("data:image/jpeg;base64,{}", pictures[0])]);
        assert!(file.contains("下雨") && !["<script", "<i>", "<link", "⟦"].iter().any(|own| file.contains(own)));
        assert_eq!(file.contains("这张照片的文件找不到了"), language == Language::Simplified);
    }
}
