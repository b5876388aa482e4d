//! Strips of frames through a throw and through each kind of title throw.

use std::time::{Duration, Instant};

use serde_json::json;

use super::Studio;
use crate::{Picture, pause};

pub fn strips(studio: &Studio) {
    let Studio { look, home, .. } = studio;
    let Some(window) = studio.camera() else { panic!("only the real window can be filmed") };
    let game = home.play(json!({ "players": look.players }), "");
    window.go(&format!("table/{}", game.id));
    window.capture();
    let film = |keys: &[&str], frames: u64, gap: u64| {
        window.desktop.xdotool(&[&["key", "--delay", "1"], keys].concat());
        let start = Instant::now();
        let shoot = |frame| {
            pause((Duration::from_millis(frame * gap).saturating_sub(start.elapsed())).as_millis() as u64);
            window.desktop.capture()
        };
        let pictures: Vec<Picture> = (0..frames).map(shoot).collect();
        window.wait_until_gone("[aria-busy]");
        pictures
    };

    let tumble: Vec<Picture> = film(&["space"], 12, 150).iter().map(|frame| frame.crop([370, 110, 520, 600])).collect();
    Picture::grid(&tumble, 4).save(&studio.fresh_path("strip-throw"));
    window.chord(crate::keys::CONTROL, "z");
    window.wait_for("#undo:disabled");
    for (name, dice, gap) in [
        ("prize", "441235", 140),
        ("crowned", "444423", 600),
        ("below", "444412", 380),
        ("took", "555552", 600),
        ("peak", "444411", 1100),
    ] {
        let keys: Vec<&str> = dice.split_inclusive(|_| true).collect();
        Picture::grid(&film(&keys, 5, gap)[1..], 2).save(&studio.fresh_path(&format!("strip-{name}")));
        if name == "took" {
            window.press("00000");
            window.see(".log .number", "9");
            Picture::grid(&film(&["6"; 6], 5, gap)[1..], 2).save(&studio.fresh_path("strip-improved"));
        }
    }

    window.invoke("set_dice", json!({ "gameId": game.id, "real": true })).unwrap();
    window.wait_for(".calls");
    Picture::grid(&film(&["w"], 5, 140)[1..], 2).save(&studio.fresh_path("strip-called"));
}
