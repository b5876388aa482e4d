//! Preparing a banquet: every dialog of the first step, and the seating in each of its states.

use serde_json::{Value, from_value, json};

use super::Studio;

pub(super) fn preparing(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let roster = super::roster(100);
    let name = |n: usize| match look.is_crowded() {
        true => format!("欧阳 Featherstonehaugh-Villanueva {n}"),
        false => roster.lines().nth(n + 1).and_then(|line| line.split('\t').nth(1)).unwrap().to_owned(),
    };
    let group = if look.is_crowded() { "厦门分公司研发中心第三小组" } else { "财务部" };
    let guest = |n: usize| json!({ "name": name(n), "group": group, "table": (n / 6 + 1).to_string() });
    let game = json!({ "players": [], "title": look.title("公司中秋晚宴") });
    let people: Vec<Value> = (0..60).map(guest).collect();
    let new = json!({ "people": people, "seating": { "by": "roster" }, "game": game });
    let id = home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    let call = |command: &str, mut arguments: Value| {
        arguments["id"] = json!(id);
        window.invoke(command, arguments).unwrap();
    };

    studio.visit(&format!("banquet/{id}"), "prepare-plain");
    call("mark_cards_printed", json!({}));
    call("edit_banquet", json!({ "organisation": look.title("鹭江贸易") }));
    call("edit_table", json!({ "table": 0, "name": name(99), "reserved": true, "captain": 0 }));
    call("put_guest", json!({ "guest": 0, "pinned": true }));
    call("put_guest", json!({ "guest": 7, "absent": true }));
    window.click("#edit-prizes");
    window.fill("#item-zhuangyuan", &name(1));
    window.fill("#price-place-1", "1888");
    window.fill("#budget", "30000");
    window.click("#propose");
    studio.shoot("prepare-planner");
    window.click("#save");
    window.wait_until_gone("dialog");
    for opener in ["edit-details", "reprint", "add-table", "reseat", "next"] {
        studio.shoot_dialog(&format!("#{opener}"), &format!("prepare-{opener}"));
    }
    window.click("#edit-table-0");
    window.click("#own-prizes");
    studio.shoot("prepare-table");
    window.click("#save");
    window.wait_until_gone("dialog");
    window.click("#guest-1");
    studio.shoot("prepare-in-hand");
    window.click("#let-go");

    let listed: String = (3..64).map(|n| format!("{}\t{}\n", name(n), if n < 6 { "工厂" } else { group })).collect();
    window.click("#revise");
    window.fill("#pasted", &format!("姓名\t部门\n{listed}"));
    window.wait_for("#compare:enabled");
    studio.shoot("prepare-revise");
    window.click("#compare");
    window.wait_for("#apply");
    studio.shoot("prepare-came-and-went");
    window.click("#apply");
    window.wait_until_gone("dialog");

    call("edit_table", json!({}));
    call("put_guest", json!({ "guest": 20, "table": 10 }));
    window.click("#misfits");
    studio.shoot("prepare-misfits");
    window.go("banquets");
    studio.shoot_dialog("#again", "banquet-again");
}
