use std::io::Cursor;

use bobing_app::{
    Error,
    export::{Document, Format, Language},
};
use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::Home;

const NAMES: [&str; 4] = ["=1+1", "<b>甲</b>, \"A\"", "007", ""];

fn export(format: Format, language: Language) -> Vec<u8> {
    let home = Home::new();
    let game =
        home.play(json!({ "players": NAMES, "date": "2026-09-25", "title": "@家宴" }), "441235 444412 412235 0 0");
    home.undo(&game.at()).unwrap();
    home.export(&Document::Settlement(game.id), format, language).unwrap()
}

#[test]
fn the_html_stands_alone_and_escapes_names() {
    let html = String::from_utf8(export(Format::Html, Language::Simplified)).unwrap();
    for text in [
        "2026年9月25日 · 农历丙午年八月十五",
        "厦门规则",
        "玩家 4",
        "撤销 1 把",
        "aria-label=\"444412\"",
        "&#60;b&#62;甲",
    ] {
        assert!(html.contains(text), "{text} is missing from {html}");
    }
    for text in ["<b>", "<script", "<link", "src=", "url(", "⟦"] {
        assert!(!html.contains(text), "{text}");
    }
    let english = String::from_utf8(export(Format::Html, Language::English)).unwrap();
    assert!(english.contains("25 September 2026 · day 15 of lunar month 8, year of the Fire Horse"));
}

#[test]
fn the_csv_has_a_byte_order_mark_and_nothing_to_compute() {
    let csv = String::from_utf8(export(Format::Csv, Language::Simplified)).unwrap();
    let lines: Vec<&str> = csv.split("\r\n").collect();
    assert_eq!(lines[0], "\u{feff}'@家宴,,,,,,,");
    assert_eq!(
        lines[5..12],
        [
            "玩家,状元,对堂,三红,四进,二举,一秀,合计",
            "'=1+1,0,0,0,0,1,0,1",
            "\"<b>甲</b>, \"\"A\"\"\",1,0,0,0,0,0,0",
            "'007,0,0,0,0,0,1,1",
            "玩家 4,0,0,0,0,0,0,0",
            "已发出,1,0,0,0,1,1,2",
            "剩余,0,2,4,8,15,31,60",
        ]
    );
}

#[test]
fn the_workbook_has_names_as_text_and_counts_as_numbers() {
    let mut workbook = Xlsx::new(Cursor::new(export(Format::Xlsx, Language::English))).unwrap();
    assert!(workbook.worksheet_formula("Settlement").unwrap().is_empty());
    let sheet = workbook.worksheet_range("Settlement").unwrap();
    for (row, name) in (6..).zip(&NAMES[..3]) {
        assert_eq!(sheet[(row, 0)], Data::String((*name).into()));
    }
    assert_eq!(sheet[(11, 7)], Data::Float(60.0));
}

#[test]
fn a_certificate_needs_a_holder() {
    let home = Home::new();
    let certificate = |throws| {
        home.paper(&Document::Certificate(home.play(json!({ "players": NAMES }), throws).id), Language::English)
    };
    assert_eq!(certificate("0"), Err(Error::TitleVacant));
    assert!(certificate("0 0 444411").unwrap().contains(">007</span></strong>"));
}
