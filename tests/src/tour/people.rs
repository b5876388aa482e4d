//! Mending who is who, and the copies that a merge of histories leaves.

use serde_json::{from_value, json};

use super::Studio;
use crate::{Home, keys};

pub(super) fn people(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let game = home.play_seeded(json!({ "players": look.players }), 1);
    let past = json!({ "date": "2006-10-06", "players": [{ "name": look.players[1] }], "holder": 0 });
    home.app().add_past_game(from_value(past).unwrap()).unwrap();
    window.go(&format!("person/{}", game.players[0].person_id.as_ref().unwrap()));
    window.click("#merge");
    window.click(".candidates button");
    window.wait_for(".merge-warning");
    studio.shoot("person-merge-confirm");
    window.press(keys::ESCAPE);
    window.wait_until_gone(".merge-warning");
    studio.close_dialog();
    window.click("#rename");
    window.fill("dialog input", look.players[1]);
    window.press(keys::ENTER);
    window.wait_for(".name-known");
    studio.shoot("person-name-known");
    window.click(".name-known .primary");
    window.wait_for(".merged-people");
    studio.shoot("person-merged");

    let playing = home.play(json!({ "players": ["", ""] }), "");
    window.go(&format!("table/{}", playing.id));
    window.click("#correct-0");
    window.fill("#newcomer", &look.players[1].chars().take(1).collect::<String>());
    window.wait_for(".known");
    studio.shoot("known-people");
    window.fill("#newcomer", "");
    window.wait_until_gone(".known");
    studio.close_dialog();
}

pub(super) fn copies(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let there = Home::default();
    let file = there.path().join("copy.sqlite3");
    let carry = || {
        there.app().back_up_to(&file).unwrap();
        home.app().merge(&file).unwrap()
    };
    let game = there.play(json!({ "players": look.players, "title": look.title("老厝") }), "412235");
    carry();
    for (app, throws) in [(home.app(), ["444412", "441235"]), (there.app(), ["123456", "555551"])] {
        let last = throws
            .iter()
            .fold(game.clone(), |game, dice| app.roll(&game.at(), Some(dice.parse().unwrap())).unwrap().game);
        app.stop_game(&last.at()).unwrap();
    }
    let added: Vec<_> = (0..7).map(|seed| there.play_seeded(json!({ "players": look.players }), seed)).collect();
    there.app().delete_game(&added[0].id).unwrap();
    home.app().set_note(&game.id, "台风天，停电了，点着蜡烛博完的。").unwrap();
    there.app().set_note(&game.id, "月亮很圆。").unwrap();
    window.hand_over();
    let report = carry();

    if let Some(edition) = window.edition() {
        edition.go("yearbook");
        window.click("#backups");
        edition.choose_file("#merge", "#picked-file", &file);
        window.wait_for(".merge-report");
    } else {
        // Only the real window has a file dialog, so the report is opened without one.
        window.go("yearbook");
        window.run(&format!(
            "const [{{ mergeReport }}, {{ openDialog }}] =
            await Promise.all([import('/features/merging/index.js'), import('/widgets/dialog.js')]);
        openDialog({{ title: 'Bobing', className: 'wide' }}, await mergeReport({}));",
            json!(report)
        ));
    }
    studio.shoot("merge-report");
    studio.close_dialog();
    studio.visit(&format!("game/{}", report.diverged[0]), "game-set-aside");
}
