use bobing_tests::{Device, project_root};
use serde_json::json;

use crate::table::{open_long_game, single_file};

#[test]
fn banquets_and_phones_say_that_they_need_the_desktop_app() {
    let phone = Device::default().open(&single_file());
    phone.click("a[href='#/banquets']");
    phone.see(".needs-desktop", "desktop app");
    open_long_game(&phone);
    phone.click("#phones");
    phone.see("dialog, .notice", "desktop app");

    phone.take_in(&project_root().join("tests/databases/format-5.sqlite3"));
    let banquets = phone.call("banquets", json!({}));
    let banquet = banquets.as_array().unwrap().iter().find(|banquet| banquet["inBin"] == false).unwrap();
    phone.go(&format!("banquet/{}", banquet["id"].as_str().unwrap()));
    phone.see(".desktop-note", "desktop app");
    for command in ["start_banquet", "invitation", "phone_link", "open_projector"] {
        let refusal = phone.invoke(command, json!({ "kind": "bobing", "id": banquet["id"] })).unwrap_err();
        assert_eq!(refusal["code"], "desktop-only", "{command}");
    }
}
