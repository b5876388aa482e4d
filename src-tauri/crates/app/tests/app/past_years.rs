use bobing_app::Error;
use serde_json::{Value, json};

use crate::support::Caller;

fn check(computer: &Caller, date: &str, throw: &str) -> Value {
    computer.call("check_past_years", json!({ "rows": [{ "date": date, "name": "阿公", "throw": throw }] }))[0].take()
}

fn stored(computer: &Caller) -> Value {
    computer.call("history", json!({}))["total"].take()
}

/// Each row as its cells with bars between, and then what was left out.
fn pasted(text: &str) -> Vec<String> {
    let pasted = Caller::new().call("pasted_years", json!({ "text": text }));
    let cells = |row: &Value| ["date", "name", "throw", "note"].map(|cell| row[cell].as_str().unwrap()).join("|");
    let left_out = pasted["leftOut"].as_array().unwrap().iter().map(|line| format!("({})", line.as_str().unwrap()));
    pasted["rows"].as_array().unwrap().iter().map(cells).chain(left_out).collect()
}

#[test]
fn dates_are_read_as_they_are_spelled_and_never_guessed() {
    let computer = Caller::new();
    let read = |spellings: &str, expected: Value| {
        for text in spellings.split('|') {
            let row = check(&computer, text, "");
            let fault = row["faults"][0]["error"]["code"].clone();
            assert_eq!(
                if fault.is_null() { json!([row["playedOn"], row["yearOnly"]]) } else { fault },
                expected,
                "{text}"
            );
        }
    };
    read("1998|1998.0|1998年| １９９８ |一九九八年|1998年中秋|民國87年", json!(["1998-10-05", true]));
    read(
        "2018-09-24|2018/9/24|2018年9月24日|2018.9.24|２０１８／９／２４|20180924|24/9/2018|9/24/2018",
        json!(["2018-09-24", false]),
    );
    read(
        "24 September 2018|Sep 24th, 2018|24-Sep-2018|2018-09-24 00:00:00|2018-09-24T19:30:00",
        json!(["2018-09-24", false]),
    );
    read("9/9/2018", json!(["2018-09-09", false]));
    read("98|98年|9/10/2018|18/9/24|24-Sep-18", json!("ambiguous-date"));
    read("last year|2018年9月|2018/2/30|43367|1899|2018年农历8月15日|1998-1999|99999999999", json!("bad-date"));
    read("2199|2199/1/1", json!("future-date"));
    read(" ", json!("empty-date"));
}

#[test]
fn a_throw_is_its_faces_or_its_name_and_no_faces_are_made_up() {
    let computer = Caller::new();
    let read = |spellings: &str, expected: Value| {
        for text in spellings.split('|') {
            let row = check(&computer, "1998", text);
            let fault = row["faults"][0]["error"]["code"].clone();
            assert_eq!(
                if fault.is_null() { json!([row["levelName"], row["dice"]]) } else { fault },
                expected,
                "{text}"
            );
        }
    };
    read("五子登科|五子|wuzi|Wǔzǐ Dēngkē|Five alike", json!(["wuzi", null]));
    read(
        "插金花|狀元插金花|444411|４ ４ ４ ４ １ １|4-4-4-4-1-1|四四四四一一|⚃⚃⚃⚃⚀⚀",
        json!(["chajinhua", [4, 4, 4, 4, 1, 1]]),
    );
    read("五子登科（333336）|333336 wuzi", json!(["wuzi", [3, 3, 3, 3, 3, 6]]));
    read("五王 333336", json!("throw-mismatch"));
    read("状元|五子登料|五子带六|对堂", json!("unknown-throw"));
    read("123456", json!("not-a-title-throw"));
    read("44441", json!("dice-count"));
    read("444417", json!("bad-face"));

    let shown = regex::Regex::new(r"(?m)^level-(\w+) = (.*)\n(?:    \.meaning = (.*))?").unwrap();
    for language in ["en", "zh-Hans", "zh-Hant"] {
        let path = format!("{}/../../../ui/locales/{language}/bobing.ftl", env!("CARGO_MANIFEST_DIR"));
        let messages = std::fs::read_to_string(path).unwrap();
        let titles: Vec<_> = shown.captures_iter(&messages).take(7).collect();
        assert_eq!(titles.len(), 7);
        for level in titles {
            let meanings =
                level.get(3).filter(|_| language == "en").into_iter().flat_map(|own| own.as_str().split(" · "));
            for name in meanings.chain([&level[2]]) {
                assert_eq!(check(&computer, "1998", name)["levelName"], level[1], "{name}");
            }
        }
    }
}

#[test]
fn a_year_without_a_game_crowns_nobody() {
    let rows = ["没博", "Not played", "？"].map(|name| json!({ "date": "2010", "name": name }));
    let checks = Caller::new().call("check_past_years", json!({ "rows": rows }));
    assert!(checks.as_array().unwrap().iter().all(|check| check["faults"][0]["error"]["code"] == "nobodys-name"));
}

#[test]
fn pasted_rows_find_their_cells() {
    for text in [
        "2006\t阿公\t五子登科\t台风天\r\n2007\tUncle Ben\t\t\r\n",
        "2006, 阿公, 五子登科, 台风天\n\n2007, Uncle Ben",
        "2006，阿公，五子登科，台风天\n2007，Uncle Ben，，",
        "年份 状元 点数 备注\n2006　阿公　五子登科　台风天\n2007 Uncle Ben",
        "\u{feff}Note;Champion;Throw;Year\n台风天;阿公;五子登科;2006\n;Uncle Ben;;2007\n;;;",
        "序号\t年份\t姓名\t状元\t备注\n1\t2006\t阿公\t五子登科\t台风天\n2\t2007\tUncle Ben",
        "1\t阿公\t2006\t五子登科\t台风天\n2\tUncle Ben\t2007",
        "1. 2006：状元 阿公 五子登科 台风天\n- Uncle Ben 2007",
        "| Year | Name | Dice | Note |\n|---|---|---|---|\n| 2006 | 阿公 | 五子登科 | 台风天 |\n| 2007 | Uncle Ben | | |",
    ] {
        assert_eq!(pasted(text), ["2006|阿公|五子登科|台风天", "2007|Uncle Ben||"], "{text}");
    }
    for (line, cells) in [
        ("２００６年阿公 4 4 4 4 1 1 台风，停电", "２００６年|阿公|4 4 4 4 1 1|台风，停电"),
        ("Sep 24, 2018 Mary Tan Chā Jīnhuā at the old house", "Sep 24, 2018|Mary Tan|Chā Jīnhuā|at the old house"),
        ("2018/9/24,阿 明,4,4,4,4,2,6", "2018/9/24|阿 明|4,4,4,4,2,6|"),
        ("2019年：阿公（五子登科）", "2019年|阿公|五子登科|"),
        ("2019 Uncle Ben (4 4 4 4 1 1) typhoon", "2019|Uncle Ben|4 4 4 4 1 1|typhoon"),
        ("2019 阿公（在厦门）", "2019|阿公||（在厦门）"),
        ("2006 May 五王", "2006|May|五王|"),
        ("阿公 2006 4 4 4 4 1 1", "2006|阿公|4 4 4 4 1 1|"),
        ("2006 五子登科 阿公 台风天", "2006|阿公|五子登科|台风天"),
        ("阿公 五子登科", "|阿公|五子登科|"),
        ("年份,点数,备注\n2006,五子登科,台风天", "2006||五子登科|台风天"),
        ("2006年 三叔 五王", "2006年|三叔|五王|"),
        ("2006年三叔", "2006年|三叔||"),
        ("2006 金花 台风天", "2006|金花||台风天"),
        ("98年 阿公 五子登料", "98年|阿公|五子登料|"),
        ("2018/2/30 阿公", "2018/2/30|阿公||"),
        ("2006,\"Tan, Dos\",444426", "2006|Tan, Dos|444426|"),
        ("年份,状元,地点\n2006,阿公,老厝", "2006|阿公||地点: 老厝"),
    ] {
        assert_eq!(pasted(line), [cells]);
    }
    assert_eq!(pasted("陈家历年状元\n2006 阿公\n阿嬷"), ["2006|阿公||", "|阿嬷||", "(陈家历年状元)"]);
}

#[test]
fn rows_go_in_together_or_not_at_all_and_a_second_game_is_pointed_out() {
    let computer = Caller::new();
    let mut rows = json!([
        { "date": "2006", "name": "阿公", "throw": "五子登科", "note": "台风天" },
        {},
        { "date": "2018/9/24", "name": "阿公" },
        { "date": "2199", "throw": "五", "note": "长".repeat(2001) },
    ]);
    let checks = computer.call("check_past_years", json!({ "rows": rows }));
    let cells: Vec<_> = checks[3]["faults"].as_array().unwrap().iter().map(|fault| &fault["cell"]).collect();
    assert_eq!(cells, ["date", "name", "throw", "note"]);
    let add = |rows: &Value| computer.try_call("add_past_years", json!({ "rows": rows }));
    assert!(matches!(add(&rows), Err(Error::FaultyRow { row: 4, .. })));
    rows[3] = json!({ "date": "2018", "name": "阿嬷" });
    assert_eq!(add(&rows), Err(Error::SecondGame { row: 4 }));
    assert_eq!(stored(&computer), 0);

    rows[3]["date"] = json!("2018/9/23");
    let games = add(&rows).unwrap();
    assert_eq!(games[0]["unknown"], json!({ "players": true, "prizes": true, "champion": false }));
    assert_eq!(games[0]["players"][0]["personId"], games[1]["players"][0]["personId"]);
    assert_eq!(computer.call("keepsakes", json!({ "id": games[0]["id"] }))["note"], "台风天");
    assert_eq!(add(&rows), Err(Error::SecondGame { row: 1 }));
    assert_eq!(check(&computer, "2006/1/1", "")["sameAsGame"]["id"], games[0]["id"]);
    assert_eq!(check(&computer, "2018/9/25", "")["sameAsGame"], Value::Null);
    computer.call("add_past_years", json!({ "rows": rows, "secondGames": true }));
    assert_eq!(stored(&computer), 6);
}

#[test]
fn a_name_that_two_people_have_must_be_picked() {
    let computer = Caller::new();
    let game = computer.call("new_game", json!({ "players": ["阿公", "阿公"] }));
    assert_eq!(check(&computer, "2006", "")["faults"][0]["error"]["code"], "which-person");
    let person = &game["players"][1]["personId"];
    let added =
        computer.call("add_past_years", json!({ "rows": [{ "date": "2006", "name": "阿公", "personId": person }] }));
    assert_eq!(&added[0]["players"][0]["personId"], person);
}

#[test]
fn what_is_unknown_is_printed_as_unknown_until_it_is_corrected() {
    let computer = Caller::new();
    let mut form = json!({ "date": "2006年", "players": [{ "name": "阿公" }], "holder": 0, "dice": "五子登科" });
    let game = computer.call("add_past_game", form.clone());
    let paper = |kind: &str| {
        computer
            .call("paper", json!({ "document": { "kind": kind, "id": game["id"] }, "language": "zh-Hans" }))
            .to_string()
    };
    for markup in ["settlement", "certificate"].map(paper) {
        assert!(markup.contains("五子登科") && markup.contains("2006") && !markup.contains("10月"), "{markup}");
        assert!(!markup.contains("<td") && !markup.contains("paper-dice"), "{markup}");
    }
    form["gameId"] = game["id"].clone();
    assert_eq!(computer.call("edit_past_game", form.clone()), game);

    form["date"] = json!("2006年10月6日");
    form["players"] = json!([{ "name": "阿公" }, { "name": "阿嬷", "prizes": crate::support::one_prize() }]);
    (form["holder"], form["dice"]) = (Value::Null, Value::Null);
    let game = computer.call("edit_past_game", form);
    assert_eq!(
        json!([game["yearOnly"], game["unknown"]]),
        json!([false, { "players": false, "prizes": false, "champion": true }])
    );
    let markup = paper("settlement");
    assert!(
        markup.contains("不详") && markup.contains("10月6日") && markup.contains("<td") && !markup.contains("空缺")
    );
}

#[test]
fn a_result_typed_over_throws_keeps_its_log_and_can_be_withdrawn() {
    let computer = Caller::new();
    let new = computer.call("new_game", json!({ "players": ["甲", "乙"] }));
    let id = json!({ "gameId": new["id"] });
    computer.call("roll", json!({ "gameId": new["id"], "revision": 0, "dice": "444426" }));
    let played = computer.call("stop_game", json!({ "gameId": new["id"], "revision": 1 }));
    let replay = computer.call("replay", id.clone());
    assert_eq!(replay.as_array().unwrap().len(), 2);

    let players = json!([{ "name": "甲" }, { "name": "乙" }]);
    let form = json!({ "gameId": new["id"], "date": new["playedOn"], "players": players, "holder": 1, "dice": "五王" });
    let typed = computer.call("edit_past_game", form);
    assert_eq!(json!([typed["typedOver"], typed["unknown"]["prizes"]]), json!([true, false]));
    assert_eq!(computer.call("replay", id.clone()), replay);
    assert_eq!(computer.call("withdraw_result", id), played);
}
