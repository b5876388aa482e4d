//! Customs at one table, then a banquet as its organiser runs it.

use bobing_rules::Dice;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;

use super::Studio;
use crate::{keys, pause};

/// A roster as an office would keep it.
pub fn roster(people: usize) -> String {
    let (family, given): (Vec<char>, Vec<char>) =
        ("陈林黄张李王吴刘蔡杨郑许谢洪郭".chars().collect(), "文雅志明秀婷家豪淑芬俊杰美玲建宏".chars().collect());
    let groups = ["财务部", "研发部", "销售部", "行政部", "工厂"];
    let row = |n: usize| {
        format!(
            "{}\t{}{}{}\t{}\n",
            n + 1,
            family[n % 15],
            given[n / 15 % 16],
            given[(n / 240 + n) % 16],
            groups[n * 5 / people]
        )
    };
    ["序号\t姓名\t部门\n".to_owned()].into_iter().chain((0..people).map(row)).collect()
}

/// All alike in width, so that no draw of seats makes a screen easier than another.
fn roster_of_long_names(people: usize) -> String {
    let row =
        |n: usize| format!("{n}\t欧阳 Featherstonehaugh-Villanueva {}\t厦门分公司研发中心第{}小组\n", n + 10, n % 5);
    ["序号\t姓名\t部门\n".to_owned()].into_iter().chain((1..=people).map(row)).collect()
}

pub(super) fn customs(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    window.click("#terms");
    window.click("[value=until-crown]");
    window.wait_for("#laps");
    studio.shoot("terms");
    window.click("#new-list");
    for (row, item) in (1..).zip(["电饭煲", "蚕丝被", "食用油", "洗衣液", "毛巾", "牙膏"]) {
        let item = if look.is_crowded() { format!("{item} in a gift box, with a ribbon") } else { item.into() };
        window.fill(&format!(".prize-editor tbody tr:nth-child({row}) input"), &item);
    }
    window.fill("#budget", "1200");
    window.click("#plan");
    window.see(".prize-editor p", "1200");
    studio.shoot("prize-list");
    window.click("#save-list");
    window.wait_until_gone(".prize-editor");
    window.press(keys::ESCAPE);

    window.bring_home();
    let list = home.app().prize_lists().unwrap().remove(0);
    let game = home.play(
        json!({ "players": look.players, "prizeListId": list.id, "rules": "philippines" }),
        "444426 412235 222555",
    );
    studio.visit(&format!("table/{}", game.id), "table-items");
    studio.shoot_dialog("#host", "host");
    studio.visit(&format!("game/{}", game.id), "game-items");
}

pub(super) fn banquet(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    studio.visit("banquets", "banquets-empty");
    window.click("#new");
    window.wait_for("#pasted");
    let guests = match look.name {
        "family" => roster(300),
        _ if look.is_crowded() => roster_of_long_names(40),
        _ => roster(40),
    };
    window.run(&format!("Object.assign(pasted, {{ value: {} }}).dispatchEvent(new Event('input'))", json!(guests)));
    window.fill("#title", &look.title("公司中秋晚宴"));
    window.click("#seating [value=mixing-groups]");
    studio.shoot("roster");
    window.click("#create");
    window.click(".guest");
    studio.shoot("seating");
    for paper in ["table-cards", "score-sheets"] {
        studio.shoot_dialog(&format!("#{paper}"), paper);
    }
    window.click("#next");
    window.click("dialog .primary");
    window.wait_for(".paper-entry");

    let (app, mut rng) = (home.app(), Xoshiro256PlusPlus::seed_from_u64(2));
    let id = app.banquets().unwrap().remove(0).id;
    let mut throw = |game: &str, throws: usize| {
        let mut game = app.game(game).unwrap();
        for _ in 0..throws {
            let dice = bobing_rules::Throw::Dice(Dice::roll(&mut rng));
            game = app.roll(&game.at(), Some(dice)).map_or(game, |rolled| rolled.game);
        }
    };
    app.banquet(&id).unwrap().tables.iter().for_each(|table| throw(&table.game_id, 190 - table.number % 5 * 30));
    studio.visit(&format!("banquet/{id}"), "overview");
    if let Some(window) = studio.camera() {
        window.click("#projector");
        window.click("#open-projector");
        let projector = window.desktop.wait_for_window("Projector");
        // The driver cannot see into the second window.
        pause(2500);
        window.desktop.capture().save(&studio.fresh_path("projector-window"));
        window.desktop.activate(&projector);
        window.desktop.xdotool(&["key", "alt+F4"]);
    }
    studio.visit(&format!("projector/{id}"), "projector");

    window.go("banquets");
    app.call_time(&id).and_then(|()| app.open_contests(&id, None, Some(1))).unwrap();
    app.banquet(&id).unwrap().tables.iter().for_each(|table| throw(&table.game_id, 40));
    while app.advance_final(&id, Some(2)).is_ok() {
        let heats = app.banquet(&id).unwrap().finals.pop().unwrap();
        throw(&heats[0].game_id, 1);
        studio.visit(&format!("projector/{id}"), "projector-contest");
        window.go("banquets");
        heats.iter().for_each(|heat| throw(&heat.game_id, 80));
    }
    studio.visit(&format!("projector/{id}"), "projector-king");
    studio.visit(&format!("banquet/{id}"), "overview-end");
    studio.shoot_dialog("#next", "banquet-settlement");
    studio.visit("banquets", "banquets");
    studio.visit("yearbook", "yearbook-banquet");
}
