//! The release proves each installer by pressing keys blindly, so a change to those keys must fail here first.

use bobing_tests::{Home, Window, program, project_root};
use serde_json::json;

#[test]
fn the_keys_that_prove_an_installer_play_a_whole_game() {
    let home = Home::with_preferences(json!({ "pace": "instant" }));
    let window = Window::open(&home);
    let mut play = window.desktop.command(project_root().join(".github/prove/play.sh"));
    let played = play.arg(program("bobing-cli")).env("BOBING_DATA_DIR", home.path()).output().unwrap();
    assert!(played.status.success(), "{}", String::from_utf8_lossy(&played.stderr));
    window.wait_for(".settlement");
}
