//! A banquet's printed and saved documents.

use std::io::Cursor;

use bobing_app::export::{Document, Format, Language};
use calamine::{Data, DataType, Reader, Xlsx};
use serde_json::{Value, json};

use crate::{
    night::{Night, items, yixiu},
    support::Caller,
};

impl Night {
    fn paper(&self, kind: &str) -> String {
        let document = json!({ "kind": kind, "id": self.id });
        let markup = self.computer.call("paper", json!({ "document": document, "language": "en" }));
        let markup = markup.as_str().unwrap().replace(['\u{2068}', '\u{2069}'], "");
        assert!(!markup.contains('⟦'), "{markup}");
        markup
    }

    fn settlement(&self, sheet: &str) -> Vec<Vec<Data>> {
        let document = Document::BanquetSettlement(self.id.as_str().unwrap().into());
        let bytes = self.computer.session.app().unwrap().export(&document, Format::Xlsx, Language::English).unwrap();
        Xlsx::new(Cursor::new(bytes)).unwrap().worksheet_range(sheet).unwrap().rows().map(<[Data]>::to_vec).collect()
    }

    fn sum(&self, sheet: &str, heading: &str) -> f64 {
        let rows = self.settlement(sheet);
        let column = rows[0].iter().position(|own| own == heading).unwrap_or_else(|| panic!("{sheet}: {heading}"));
        rows[1..].iter().filter_map(|row| row[column].as_f64()).sum()
    }
}

#[test]
fn the_settlement_of_a_messy_night_marks_what_is_open_and_its_parts_agree() {
    let night = Night::prepared(&[3, 2, 2, 2]);
    night.call("edit_table", json!({ "table": 1, "items": items(2, "50") }));
    let prizes = [json!({ "item": "电视", "price": "700" })];
    night.call(
        "edit_banquet",
        json!({ "title": "鹭江中秋", "date": "2025-10-06", "budget": "1500", "finalPrizes": prizes }),
    );
    night.change("A0", json!({ "group": "财务" }));
    night.call("start_banquet", json!({}));
    night.throw(&night.game(0)["id"], "yixiu 444412");
    night.change("A0", json!({ "table": 1 }));
    night.call("call_time", json!({}));
    night.sheet(1, json!({ "prizes": yixiu(&[1, 0, 1]), "holder": 2 }));
    night.sheet(2, json!({}));
    night.call("advance_final", json!({ "ending": "ranked", "laps": 1 }));
    night.throw(&night.view()["finals"][0][0]["gameId"], "122356 412235");
    night.call("draw_lucky", json!({ "seen": 0, "item": "伞", "price": "30" }));

    night.collect_all("B0");
    let paper = night.paper("banquet-settlement");
    assert!(paper.contains("still to collect: "), "{paper}");
    for words in ["Awaits its sheet", "Not settled yet", "At the table, not by name", "Over budget", "Approved by"] {
        assert!(paper.contains(words), "{words}");
    }
    let by_item = |heading| night.sum("By item", heading);
    assert_eq!(["Bought", "Given out", "Left over", "Awaiting results"].map(by_item), [17.0, 10.0, 3.0, 4.0]);
    let values = [("By item", "Value given"), ("By table", "Value"), ("By person", "Value"), ("By group", "Value")];
    assert_eq!(values.map(|(sheet, heading)| night.sum(sheet, heading)), [1250.0; 4]);
    assert_eq!(["By table", "By group"].map(|sheet| night.sum(sheet, "Prizes in all")), [10.0; 2]);
    let summary = format!("{:?}", night.settlement("Summary"));
    for words in ["鹭江中秋", "6 October 2025", "Champion of champions: A0", "Amounts in ¥", "1675", "175"] {
        assert!(summary.contains(words), "{words} in {summary}");
    }
    assert_eq!(night.paper("podium-certificates").matches("paper-certificate\"").count(), 2);
    assert!(night.paper("banquet-shopping-list").contains("1675.00"));
}

#[test]
fn a_table_card_has_its_own_prizes_and_its_captain() {
    let night = Night::prepared(&[2, 2]);
    let own = [json!({ "tier": "yixiu", "count": 9, "item": "红酒", "price": "88" })];
    night.call("edit_table", json!({ "table": 1, "items": own, "captain": night.guest("B1")["number"] }));
    let cards = night.paper("table-cards");
    let has = |card: &str| ["牙膏", "红酒", "Captain</span>", "88.00"].map(|words| card.contains(words));
    let cards: Vec<_> = cards.split("<article").skip(1).map(has).collect();
    assert_eq!(cards, [[true, false, false, false], [false, true, true, false]]);
    let some = json!({ "kind": "some-table-cards", "id": { "banquet": night.id, "tables": [1] } });
    let some = night.computer.call("paper", json!({ "document": some, "language": "en" })).to_string();
    assert!(some.contains("B0") && !some.contains("A0"));
}

fn seated_by_lot(names: &[String]) -> Night {
    let (computer, people) = (Caller::new(), names.iter().map(|name| json!({ "name": name })).collect::<Vec<Value>>());
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 10 }, "game": { "players": [] } });
    Night { id: computer.call("new_banquet", new), computer }
}

#[test]
fn surnames_are_sorted_as_surnames_are_read() {
    let sorted = "陈一 邓二 区三 朴四 钱五 仇六 单七 單八 沈九 孙十 谢一 谢子 尉迟恭 曾二 查三 张四 Ana";
    let sorted: Vec<String> = sorted.split(' ').map(str::to_owned).collect();
    let paper = seated_by_lot(&sorted.iter().rev().cloned().collect::<Vec<_>>()).paper("seat-finder");
    let mut found = sorted.clone();
    found.sort_by_key(|name| paper.find(name.as_str()).unwrap());
    assert_eq!(found, sorted);
}

#[test]
fn only_a_large_banquets_preview_is_cut_short() {
    for (people, is_whole) in [(400, true), (401, false)] {
        let night = seated_by_lot(&(0..people).map(|number| format!("客{number}")).collect::<Vec<_>>());
        let wanted = json!({ "document": { "kind": "seat-finder", "id": night.id }, "language": "en" });
        let preview = night.computer.call("paper_preview", wanted.clone());
        assert_eq!(
            [preview["isWhole"] == true, preview["markup"] == night.computer.call("paper", wanted)],
            [is_whole; 2]
        );
    }
}
