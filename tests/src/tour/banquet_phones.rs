//! The Phones dialog of a banquet.

use serde_json::{from_value, json};

use super::Studio;

pub(super) fn dialog(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let people: Vec<_> = (1..=60).map(|number| json!({ "name": format!("Guest {number}") })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 4 }, "game": { "players": [], "title": look.title("中秋晚宴") } });
    let id = home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    window.go(&format!("banquet/{id}"));
    studio.shoot_dialog("#phones", "banquet-invite-off");
    window.switch_phones_on();
    window.fill("#invite-table", "1");
    window.wait_for(".other-tables button");
    studio.shoot("banquet-invite");
    window.fill("#invite-table", "99");
    window.wait_for(".no-code:not(:empty)");
    studio.shoot("banquet-invite-no-table");
    window.click("#invite-off");
    window.wait_for("#invite-on");
    studio.close_dialog();
}
