//! What only the browser edition shows.

use super::Studio;
use crate::project_root;

pub(super) fn own_screens(studio: &Studio) {
    let Studio { home, window, .. } = studio;
    studio.visit("banquets", "needs-desktop");
    home.app().merge(&project_root().join("tests/databases/format-5.sqlite3")).unwrap();
    studio.visit("banquets", "needs-desktop-merged");
    window.click(".game-rows a");
    window.wait_for(".desktop-note");
    studio.shoot("merged-banquet");
    window.click(".game-rows a");
    window.wait_for(".game .desktop-note");
    studio.shoot("merged-banquet-game");
    window.go("shelf");
    window.click("#settings");
    window.click("#about");
    window.click("#licences");
    window.see(".licences", "MIT");
    studio.shoot("licences");
}
