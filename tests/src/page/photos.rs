use serde_json::Value;

use super::{Page, script};

impl Page {
    /// Gives a game's or a banquet's page the files that `photos.js` makes, as the system's dialog would.
    pub fn pick_photos(&self, files: Value) {
        self.wait_until_ready();
        self.run(&format!("{} await pick({files});", script(include_str!("photos.js"))));
        self.wait_until_ready();
    }
}
