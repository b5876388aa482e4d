//! A family's evening round a real bowl: its customs, the referee's pad, the host's dialogs and the TV.

use serde_json::json;

use super::Studio;
use crate::keys;

const CUSTOMS: [&str; 6] = ["carry", "golden-duitang", "six-reds", "latest-title", "void-skips", "big-table"];

pub(super) fn set_up(studio: &Studio) {
    let Studio { look, window, .. } = studio;
    window.click("#paste-list");
    window.fill("#pasted", &look.big_table().join("\n"));
    studio.shoot("paste");
    window.click("#seat-pasted");
    window.wait_until_gone("dialog");
    studio.shoot("setup-big-table");
    window.click("#terms");
    window.click("[value=rounds]");
    for custom in ["carry", "void-skips"] {
        window.click(&format!("#custom-{custom}"));
    }
    window.see(".prizes-left", "20");
    studio.shoot("terms-customs");
    window.click("#save-terms");
    window.wait_until_gone("dialog");
    studio.shoot("setup-customs");
    studio.shoot_dialog("#how-to-play", "rules-customs");
}

pub(super) fn referee(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let new = json!({
        "players": look.big_table(), "customs": CUSTOMS, "realDice": true, "ending": "rounds", "laps": 10,
    });
    let game = home.play(new, "");
    studio.visit(&format!("table/{}", game.id), "pad-start");
    window.press("444426x441235222241");
    window.see(".log .number", "4");
    studio.shoot("pad");
    window.press("z44");
    studio.shoot("pad-faces");
    window.press(keys::ESCAPE);
    window.click("#winners-only");
    studio.shoot("pad-winners");
    on_television(studio, "tv-winners");
    window.click("#winners-only");
    on_television(studio, "tv-pad");
    studio.shoot_dialog("#dice", "dice-choice");

    window.click("#correct-3");
    window.click("#give-duitang");
    window.wait_for("#host-undo");
    studio.shoot("host-corrected");
    window.click("#mend-crown");
    window.wait_for("#save-champion");
    studio.shoot("host-mend");
    window.press(keys::ESCAPE);
    window.wait_until_gone("#save-champion");
    window.click("#pass-duitang");
    window.wait_for("#pass-cancel");
    studio.shoot("host-pass");
    window.click("#host-customs");
    window.wait_for("#save-customs");
    studio.shoot("host-customs");
    window.press(keys::ESCAPE);
    window.wait_until_gone("#save-customs");
    studio.close_dialog();

    studio.shoot_dialog("#stop", "wrap-up-rounds");
    window.click("#stop");
    window.click("#this-round");
    window.wait_until_gone("dialog");
    studio.shoot("last-round");
    window.click("#stop");
    window.click("#share-out");
    window.wait_for(".share-out");
    studio.shoot("share-out");
    window.click("#share");
    window.wait_for(".screen.game");
    studio.shoot("settlement-big-table");

    let contest = json!({ "players": look.players, "ending": "title-contest", "realDice": true });
    let contest = home.play(contest, "412235 441235");
    studio.visit(&format!("table/{}", contest.id), "pad-contest");
    studio.shoot_dialog("#stop", "wrap-up-contest");
    window.press("444426");
    window.see(".log .number", "3");
    studio.visit(&format!("game/{}", contest.id), "settlement-contest");
}

pub(super) fn on_television(studio: &Studio, name: &str) {
    if studio.window.edition().is_some() {
        return;
    }
    studio.window.click("#tv");
    studio.window.wait_for("[data-tv]");
    studio.shoot(name);
    studio.window.press("f");
    studio.window.wait_until_gone("[data-tv]");
}
