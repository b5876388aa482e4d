use std::{fs, process::Command};

use bobing_tests::{Home, Page, Window, keys};
use serde_json::json;

fn add_year(page: &Page, date: &str, dice: &str) {
    let past = json!({ "date": date, "players": [{ "name": "阿公" }], "holder": 0, "dice": dice });
    page.invoke("add_past_game", past).unwrap();
}

#[test]
fn a_note_and_photographs_go_from_a_game_to_the_yearbook_and_into_one_file() {
    let home = Home::default();
    let game = home.play_seeded(json!({ "players": ["Ana", "Ben"] }), 1);
    let window = Window::open(&home);
    window.go(&format!("game/{}", game.id));
    window.click("#edit-note");
    window.fill("#note-text", &"月".repeat(2001));
    window.click("#save-note");
    window.see(".field-error", "月月月");
    window.fill("#note-text", "<b>Rain</b> all night");
    window.press(keys::ESCAPE);
    window.click("#keep-editing");
    window.click("#save-note");
    window.see(".album-note", "<b>Rain</b> all night");

    window.pick_photos(json!([
        { "name": "small.jpg", "width": 400, "height": 300 },
        { "name": "IMG_2041.HEIC" },
        { "name": "sideways.jpg", "width": 2400, "height": 1800, "turned": true },
    ]));
    window.see(".photos-refused", "Export the photograph as JPEG");
    assert_eq!(window.texts(".photos-refused .fine"), ["IMG_2041.HEIC"]);
    window.press(keys::ESCAPE);
    window.click(".photo-button");
    let shows_size = |selector: &str, width: u32, height: u32| {
        let image = format!("document.querySelector('{selector} img')");
        window.wait_until(&format!("{image}?.naturalWidth === {width} && {image}.naturalHeight === {height}"));
    };
    shows_size(".photo-stage", 400, 300);
    window.press(keys::RIGHT);
    shows_size(".photo-stage", 1200, 1600);
    window.click("#make-cover");
    window.see(".photo-viewer", "1 / 2");
    window.click("#remove-photo");
    window.click("#removed-photos");
    window.click("dialog li button");
    window.wait_until_gone("dialog");

    window.go("yearbook");
    window.see(".album-leaf", "<b>Rain</b> all night");
    shows_size(".leaf-cover", 1200, 1600);
    let file = home.path().join("album.html");
    window.choose_file("#save-album", &file);
    window.see(".notice", "Saved as");
    assert_eq!(fs::read_to_string(&file).unwrap().matches("data:image/jpeg").count(), 2);

    fs::remove_dir_all(home.path().join("photos")).unwrap();
    window.go("yearbook");
    window.see(".leaf-cover", "file is missing");
}

#[test]
fn the_yearbook_keeps_its_place_until_a_game_is_added() {
    let home = Home::default();
    let window = Window::open(&home);
    (10..22).for_each(|day| add_year(&window, &format!("2006-09-{day}"), "444426"));
    add_year(&window, "1998", "");
    window.go("yearbook");
    assert_eq!(window.texts(".counts"), ["13 games"]);
    assert_eq!(window.texts(".years section:last-child .game-row"), ["Zhuàngyuán阿公Throw not known"]);
    window.click("#year [value='2006']");
    window.see(".counts", "12 games");
    window.click_text("6 more in this year");
    window.click(".game-row:nth-child(12)");
    window.see("h1", "10 September 2006");

    window.click_text("Yearbook");
    window.wait_for(".years");
    assert_eq!((window.texts("#year"), window.texts(".game-row").len()), (vec!["2006".into()], 12));
    window.wait_until("document.querySelector('.game-row:nth-child(12)').getBoundingClientRect().top < innerHeight");
    add_year(&window, "2010", "");
    window.go("yearbook");
    window.see(".counts", "14 games");
}

#[test]
fn the_roll_of_honour_fits_one_page_with_twenty_years_or_fifty() {
    for count in [24, 48, 56] {
        let home = Home::default();
        let app = home.app();
        for year in 2025 - count..2025 {
            let players = json!([{ "name": "Auntie Siew Ling" }]);
            let past = json!({ "date": year.to_string(), "players": players, "holder": 0, "dice": "444411" });
            app.add_past_game(serde_json::from_value(past).unwrap()).unwrap();
        }
        let [file, pdf] = ["roll.html", "roll.pdf"].map(|name| home.path().join(name));
        let roll = serde_json::from_value(json!({ "kind": "roll-of-honour" })).unwrap();
        fs::write(&file, app.export(&roll, "html".parse().unwrap(), "en".parse().unwrap()).unwrap()).unwrap();
        Command::new("chromium")
            .args(["--headless=new", "--no-sandbox", "--disable-gpu", "--no-pdf-header-footer", "--no-proxy-server"])
            .arg("--host-resolver-rules=MAP * ~NOTFOUND")
            .arg(format!("--user-data-dir={}", home.path().join("profile").display()))
            .arg(format!("--print-to-pdf={}", pdf.display()))
            .arg(&file)
            .output()
            .unwrap();
        let text = Command::new("pdftotext").arg("-raw").arg(&pdf).arg("-").output().unwrap().stdout;
        let text = String::from_utf8(text).unwrap();
        assert_eq!((text.matches('\u{c}').count(), text.matches("Auntie").count()), (1, count));
    }
}
