//! A banquet in play: its guests, tables, sheets and contests, and then the prize desk.

use serde_json::{Value, json};

use super::Studio;
use crate::keys;

/// Six tables of ten, in play. Answers with its id.
fn open_hall(Studio { look, window, .. }: &Studio) -> String {
    let guest = |n: usize| {
        let name = look.players.iter().filter(|name| !name.is_empty()).cycle().nth(n).unwrap();
        let group = if look.is_crowded() { "厦门分公司研发中心第三小组" } else { "财务部" };
        let table = if n < 10 && look.is_crowded() {
            "The directors and their guests".into()
        } else {
            (n / 10 + 1).to_string()
        };
        json!({ "name": name, "group": group, "number": format!("E{}", 100 + n), "table": table })
    };
    let game = json!({ "players": [], "title": look.title("公司中秋晚宴"), "realDice": true });
    let new = json!({ "people": (0..60).map(guest).collect::<Vec<_>>(), "seating": { "by": "roster" }, "game": game });
    let id = window.invoke("new_banquet", new).unwrap();
    let item = |(tier, count, item): (&str, u32, &str)| {
        let item = if look.is_crowded() { format!("{item} in a gift box, with a ribbon") } else { item.into() };
        json!({ "tier": tier, "count": count, "item": item, "price": "10" })
    };
    let items = [("zhuangyuan", 1, "电饭煲"), ("erju", 16, "毛巾"), ("yixiu", 32, "牙膏")].map(item);
    window.invoke("edit_banquet", json!({ "id": id, "items": items })).unwrap();
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    id.as_str().unwrap().to_owned()
}

pub(super) fn floor(studio: &Studio) {
    let Studio { home, window, .. } = studio;
    let (id, app) = (open_hall(studio), home.app());
    let tables = app.banquet(&id).unwrap().tables;
    let round = |first: &str| format!("{first}{}", " 412235".repeat(9));
    let first_table = [round("444426"), round("412235"), round("412235"), "441235".into()].join(" ");
    for (table, throws) in [(0, first_table.as_str()), (1, "412235 441235"), (2, "412235")] {
        for dice in throws.split(' ') {
            app.roll(&app.game(&tables[table].game_id).unwrap().at(), Some(dice.parse().unwrap())).unwrap();
        }
    }
    studio.visit(&format!("banquet/{id}/play"), "floor");
    window.click("#find-guest");
    window.click("#absence-1");
    studio.shoot("guests");
    window.click("#edit-guest-2");
    studio.shoot("guest");
    window.click(".guest-form .dialog-close");
    window.click("#new-guest");
    window.fill("#guest-name", "E10");
    window.wait_for(".same-guest");
    studio.shoot("latecomer");
    window.click(".same-guest");
    window.click(".guest-list .dialog-close");
    studio.shoot_dialog("#next", "call-time");

    app.call_time(&id).unwrap();
    window.click("#sheet-1");
    window.click("#save");
    window.wait_for(".sheet-warning span");
    studio.shoot("sheet");
    studio.close_dialog();
    window.click("[data-next=enter-sheets] #next");
    window.click("#only-champion");
    studio.shoot("sheet-of-the-champion");
    window.press(&[keys::ENTER, keys::ENTER].concat());
    window.wait_for("#table-3[data-state=done]");
    window.wait_for(".score-sheet .notice");
    studio.close_dialog();
    window.click("#open-contest-1");
    studio.shoot("contest-laps");
    window.click("#begin");
    studio.shoot_dialog("#contest-sheet-1", "contest-sheet");
    studio.visit(&format!("banquet/{id}/play"), "floor-after-time");
    for (table, name) in [(1, "game-with-a-contest"), (3, "game-of-the-champion"), (5, "game-awaiting-its-sheet")] {
        studio.visit(&format!("game/{}", tables[table].game_id), name);
    }

    studio.visit(&format!("banquet/{id}/desk"), "desk");
    window.click(".desk-person");
    studio.shoot("desk-guest");
    window.click("#collect-all");
    window.wait_for("#settled");
    let at = app.game(&tables[0].game_id).unwrap().at();
    let prizes = vec![json!({ "yixiu": 1, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 }); 10];
    let sheet: Value = json!({ "gameId": at.game_id, "revision": at.revision, "prizes": prizes, "holder": 1 });
    window.invoke("enter_result", sheet).unwrap();
    window.wait_for(".give-back");
    studio.shoot("desk-give-back");
    studio.shoot_dialog("#second-desk", "second-desk");
}
