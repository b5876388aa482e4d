use std::fs;

use bobing_rules::Status;
use bobing_tests::{Desktop, Home, Window, eventually, insist, keys};
use serde_json::json;

#[test]
fn twelve_long_names_print_on_one_page_through_the_system_dialog() {
    prints_on_one_page("甲乙丙丁戊己庚辛壬癸子丑", &[]);
}

#[test]
fn so_do_twenty() {
    prints_on_one_page("甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉", &["big-table"]);
}

fn prints_on_one_page(surnames: &str, customs: &[&str]) {
    let names: Vec<String> = surnames.chars().map(|first| format!("{first}{}", "陈喆堃".repeat(13))).collect();
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let pool = json!({ "yixiu": 1, "erju": 1, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let items = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]
        .map(|tier| json!({ "tier": tier, "count": 1, "item": "双黄莲蓉月饼礼盒".repeat(5), "price": "1288.50" }));
    let list = serde_json::from_value(json!({ "name": "今年", "items": items })).unwrap();
    let list = home.app().save_prize_list(&list).unwrap().id;
    let title = "中秋家宴".repeat(6);
    home.play(
        json!({ "players": names, "date": "2026-09-25", "title": title, "pool": pool, "prizeListId": list, "customs": customs }),
        "444411 441235",
    );

    // No print dialog opens under WebDriver, so this is done blind, with real keys.
    let desktop = Desktop::start(1280, 800);
    let _app = desktop.launch(&home);
    desktop.activate(&desktop.wait_for_first_screen());
    desktop.xdotool(&["type", "412235"]);
    eventually(|| (home.latest_game().status == Status::Finished).then_some(()).ok_or("the game did not end".into()));
    // The key opens the preview once the settlement is up, and prints from there.
    insist(
        || _ = desktop.xdotool(&["key", "ctrl+p"]),
        || desktop.windows("^Print$").pop().ok_or("no print dialog".into()),
    );
    let pdf = desktop.print_to_file();
    pdf.keep(&format!("settlement-{}", names.len()));

    let [text] = &pdf.texts()[..] else { panic!("{} pages", pdf.texts().len()) };
    let text: String = text.split_whitespace().collect();
    for expected in names.iter().map(String::as_str).chain(["农历丙午年八月十五", "状元插金花", "厦门规则", "撤销0把"])
    {
        assert!(text.contains(expected), "{expected} is missing from {text}");
    }
}

#[test]
fn the_settlement_the_certificate_and_the_picture_are_saved_where_the_user_says() {
    let home = Home::default();
    let game = home.play(json!({ "players": ["<i>Ana</i>", "Ben"] }), "444411");
    home.app().stop_game(&game.at()).unwrap();
    let window = Window::open(&home);
    window.go(&format!("game/{}", game.id));
    let save = |button: &str, name: &str| {
        let path = window.desktop.folder().join(name);
        window.choose_file(button, &path);
        window.see(".notice", name);
        fs::read(path).unwrap()
    };

    assert!(save("#picture", "result.png").starts_with(b"\x89PNG"));
    window.chord(keys::CONTROL, "p");
    window.see(".preview tbody", "<i>Ana</i>");
    assert!(String::from_utf8(save("#save-csv", "result.csv")).unwrap().contains("<i>Ana</i>,1,0"));
    window.click(".dialog-close");
    window.click("#certificate");
    assert!(String::from_utf8(save("#save-html", "certificate.html")).unwrap().contains("Chā Jīnhuā"));
}
