use std::{fs, ops::Deref};

use serde_json::json;

use crate::{Page, project_root};

/// A real Chromium page of a phone's size, with a touch screen and a profile of its own.
pub struct Phone(Page);

impl Phone {
    pub fn open(url: &str, language: &str) -> Self {
        let screen = json!({ "width": 375, "height": 667, "pixelRatio": 2, "touch": true });
        let phone = Self(Page::in_chromium(language, screen));
        phone.visit(url);
        phone.wait_for("main > *");
        phone
    }

    /// Checks that the page fits and has its words, whole and apart, and saves it as `target/screenshots/phone-<name>.png`.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        self.wait_until_still();
        let faults = self.run(
            "await document.fonts.ready;
            const outside = [...document.querySelectorAll('button, input, .panel')].filter((node) => {
                const { left, right } = node.getBoundingClientRect();
                return left < 0 || right > 375;
            });
            return [...outside.map((node) => node.textContent), ...(document.body.textContent.match(/⟦.*?⟧/g) ?? [])];",
        );
        let folder = project_root().join("target/screenshots");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("phone-{name}.png")), self.png()).unwrap();
        assert_eq!(faults, json!([]), "{name}");
        assert_eq!(self.text_faults(), [""; 0], "{name}");
    }
}

impl Deref for Phone {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.0
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        self.0.close_browser();
    }
}
