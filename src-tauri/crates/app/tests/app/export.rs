use std::io::Cursor;

use bobing_app::{
    Error,
    export::{Document, Format, Language},
    play::Game,
};
use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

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
        "aria-label=\"444421\"",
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

fn host(home: &Home, game: &Game, action: Value) -> Game {
    home.host_action(&game.at(), &serde_json::from_value(action).unwrap()).unwrap()
}

fn markup(home: &Home, document: Document) -> String {
    home.paper(&document, Language::English).unwrap()
}

fn csv(home: &Home, game: &Game) -> String {
    let bytes = home.export(&Document::Settlement(game.id.clone()), Format::Csv, Language::English).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part} is missing or out of order in {text}")).1;
    }
    assert!(!text.contains('⟦'), "{text}");
}

#[test]
fn the_settlement_tells_the_evening_and_counts_only_corrections() {
    let home = Home::new();
    let pool = json!({ "yixiu": 3, "erju": 0, "sijin": 1, "sanhong": 0, "duitang": 0 });
    let mut game = home.play(json!({ "players": ["Ana", "Ben"], "pool": pool, "customs": ["carry"] }), "222245");
    for action in [
        json!({ "action": "join", "name": "Cid" }),
        json!({ "action": "presence", "seat": 0, "presence": "sitting-out" }),
        json!({ "action": "give", "seat": 1, "tier": "yixiu" }),
        json!({ "action": "last-round", "round": 3 }),
    ] {
        game = host(&home, &game, action);
    }
    game = host(&home, &home.stop_game(&game.at()).unwrap(), json!({ "action": "share-out" }));
    let told = [
        "Xiamen rules · To the last prize · ",
        "Corrections by the host: 1",
        "After throw 1",
        "Cid joined · Ana sat out · The host gave Ben one Yīxiù · The host made round 3 the last",
        "The host ended the game · Shared out: Cid Yīxiù\u{a0}×1",
    ];
    assert_in_order(&markup(&home, Document::Settlement(game.id.clone())), &told);
    assert_in_order(&csv(&home, &game), &told);
    assert!(csv(&home, &game).contains(&format!("last prize · {}", Language::English.message("custom-carry"))));
}

#[test]
fn a_capped_contest_shows_its_throws_and_how_it_was_won() {
    let home = Home::new();
    let new = json!({ "players": ["Ana", "Ben"], "ending": "title-contest", "laps": 2 });
    let game = home.play(new, "0 242135 122356 566235");
    let won = "Best of the last round: 27 points";
    let certificate = markup(&home, Document::Certificate(game.id.clone()));
    assert_in_order(&certificate, &["Ben", "aria-label=\"665532\"", won]);
    let settlement = markup(&home, Document::Settlement(game.id.clone()));
    assert_in_order(&settlement, &[won, "Ana", "653221", "19 points", "one throw, faces", "Ben", "453221", "665532"]);
    assert!(![certificate, settlement].iter().any(|text| text.contains("No prize") || text.contains("Duìtáng")));
    assert_in_order(&csv(&home, &game), &[won, "Ben,2,1,453221,Yīxiù", "Ana,3,2,653221,19 points"]);
}

#[test]
fn philippine_prizes_keep_their_own_names_and_order() {
    let home = Home::new();
    let items = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]
        .map(|tier| json!({ "tier": tier, "count": 1, "item": format!("{tier} gift"), "price": "1" }));
    let list = serde_json::from_value(json!({ "name": "List", "rules": "philippines", "items": items })).unwrap();
    let list = home.save_prize_list(&list).unwrap().id;
    let game = home.play(json!({ "players": ["Ana", "Ben"], "rules": "philippines", "prizeListId": list }), "444412");
    let ranks = ["1st prize", "2nd prize", "3rd prize", "4th prize", "5th prize", "6th prize"];
    let settlement = markup(&home, Document::Settlement(game.id.clone()));
    assert_in_order(&settlement, &[&ranks[..], &["3rd prize: sijin gift", "4th prize: sanhong gift"]].concat());
    assert_in_order(&csv(&home, &game), &[ranks, ranks].concat());
    assert!(![settlement, csv(&home, &game)].iter().any(|text| text.contains("Zhuàngyuán") || text.contains("Sìjìn")));
}

#[test]
fn a_name_that_would_not_show_is_blank_and_joined_names_stay_whole() {
    let home = Home::new();
    let blank = ["\u{200d}", "\u{2060} \u{200c}", "\u{3164}", "\u{115f}\u{1160}", "\u{fe0f}\u{e0041}", "\u{202e}"];
    let game = home.play(json!({ "players": blank, "title": "\u{2060}" }), "0");
    assert!(game.players.iter().all(|player| player.unnamed) && game.title.is_none());

    let scotland = "\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    let whole = ["👩\u{200d}👧", "❤\u{fe0f}", scotland, "علی\u{200c}رضا", "രാമന്\u{200d}", "葛\u{e0100}"];
    let game = home.play(json!({ "players": whole }), "0");
    assert_eq!(game.players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>(), whole);
}

#[test]
fn names_are_isolated_on_paper_and_unmarked_in_cells() {
    let home = Home::new();
    let names = ["A\u{2069}\u{202e}na\u{2067}", "שרה"];
    let game = home.play(json!({ "players": names, "title": "\u{202e}Feast" }), "444412 412235");
    let game = host(&home, &game, json!({ "action": "move", "seat": 1, "to": 0, "tier": "yixiu" }));
    assert_eq!(game.players[0].name, names[0]);

    let settlement = markup(&home, Document::Settlement(game.id.clone()));
    let ana = "\u{2068}Ana\u{2067}\u{2069}\u{2069}";
    assert_in_order(&settlement, &["\u{2068}Feast\u{2069}", ana, "from \u{2068}", "שרה\u{2069}", "\u{2069} to ", ana]);
    assert!(!(settlement + &markup(&home, Document::Certificate(game.id.clone()))).contains('\u{202e}'));

    assert_in_order(&csv(&home, &game), &["\u{feff}Feast,", "\nAna,1,", "\nשרה,0,", "from שרה to Ana,"]);
    let workbook = home.export(&Document::Settlement(game.id), Format::Xlsx, Language::English).unwrap();
    let sheet = Xlsx::new(Cursor::new(workbook)).unwrap().worksheet_range("Settlement").unwrap();
    assert_eq!([&sheet[(6, 0)], &sheet[(7, 0)]].map(Data::to_string), ["Ana", "שרה"]);
}
