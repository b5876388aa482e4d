//! When the browser cannot keep the history, or holds one that is not for this version.

use bobing_tests::{Device, Edition, Home, Site, script};
use serde_json::{Value, json};

use crate::table::{latest_game, open_long_game, see_throws, single_file, throw};

/// The warning's own button saves all that was played.
fn assert_backup_has_throws(phone: &Edition, count: u32) {
    let home = Home::default();
    home.app().merge(&phone.download("#back-up-elsewhere")).unwrap();
    assert_eq!(home.latest_game().rolls, count);
}

#[test]
fn the_browser_is_asked_to_keep_the_history() {
    let site = Site::start();
    let phone = Device::default().open(&site.url());
    phone.run("navigator.storage.persist = async () => (window.wasAsked = true)");
    phone.click("#start");
    phone.wait_until("window.wasAsked");
    assert_eq!(phone.texts(".cannot-save"), [""; 0]);
}

#[test]
fn with_storage_blocked_play_goes_on_and_the_page_says_that_nothing_is_kept() {
    let site = Site::start();
    for url in [site.url(), single_file()] {
        let phone = Device::default().blocking_storage().open(&url);
        phone.see(".cannot-save", "Nothing is being kept. The browser blocks storage.");
        phone.click("#start");
        phone.wait_for(".table");
        phone.wait_until_still();
        phone.run("await document.fonts.ready");
        assert_eq!([phone.text_faults(), phone.actions_out_of_view()].concat(), [""; 0]);
        throw(&phone, 1..=2);
        phone.see(".cannot-save", "Nothing is being kept");
        assert_backup_has_throws(&phone, 2);
    }
}

#[test]
fn with_storage_full_the_page_says_so_and_catches_up_once_there_is_room() {
    let (device, site) = (Device::default(), Site::start());
    let phone = device.open(&site.url());
    phone.prefer(json!({ "pace": "instant" }));
    open_long_game(&phone);
    throw(&phone, 1..=2);
    drop(phone);

    // A browser that has seen room does not look again for a while.
    let phone = device.start();
    phone.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": site.origin(), "quotaSize": 1 }));
    phone.load(&site.url());
    see_throws(&phone, 2);
    throw(&phone, 3..=4);
    phone.see(".cannot-save", "Nothing is being kept. The browser’s storage is full.");
    assert_backup_has_throws(&phone, 4);

    phone.devtools("Storage.overrideQuotaForOrigin", json!({ "origin": site.origin() }));
    throw(&phone, [5]);
    phone.wait_until_gone(".cannot-save");
    let game = latest_game(&phone);
    phone.kill();
    assert_eq!(latest_game(&device.open(&site.url())), game);
}

/// All that the browser holds, as text.
fn stored(phone: &Edition) -> Value {
    phone.run(&format!("{}\nreturn readAll()", script(include_str!("page/stored.js"))))
}

#[test]
fn a_newer_history_is_refused_and_left_untouched() {
    let site = Site::start();
    site.publish("blank.html", "<!doctype html>");
    let phone = Device::default().open(&site.url());
    let id = open_long_game(&phone);
    let set_format = |format: u8| {
        phone.visit(&(site.url() + "blank.html"));
        phone.run(&format!("{}\nreturn setFormat({format})", script(include_str!("page/stored.js"))))
    };
    let present = set_format(99).as_u64().unwrap() as u8;
    let before = stored(&phone);

    phone.load(&site.url());
    phone.see(".trouble", "newer Bobing");
    assert_eq!(phone.texts("#afresh, #restore"), [""; 0]);
    for (command, arguments) in [
        ("new_game", json!({ "players": ["Ben", "Cai"] })),
        ("roll", json!({ "gameId": id, "revision": 0 })),
        ("recover", json!({ "restore": false })),
    ] {
        assert_eq!(phone.invoke(command, arguments).unwrap_err()["code"], "newer-format", "{command}");
    }
    assert!(stored(&phone) == before, "the history was changed");

    set_format(present);
    phone.load(&site.url());
    phone.see(".turn", "Ana’s turn");
}
