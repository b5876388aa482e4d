use std::{fs, ops::Deref};

use serde_json::{Value, json};

use crate::{Page, project_root};

/// A real Chromium page of a phone's size, with a touch screen and a profile of its own.
pub struct Phone(Page);

impl Phone {
    pub fn open(url: &str, language: &str) -> Self {
        Self::open_sized(url, language, [375, 667])
    }

    /// The smallest that the card games are laid out for.
    pub fn open_small(url: &str, language: &str) -> Self {
        Self::open_sized(url, language, [360, 640])
    }

    fn open_sized(url: &str, language: &str, [width, height]: [u32; 2]) -> Self {
        let screen = json!({ "width": width, "height": height, "pixelRatio": 2, "touch": true });
        let phone = Self(Page::in_chromium(language, screen));
        phone.visit(url);
        phone.wait_for("main > *");
        phone
    }

    /// Where these controls are. Each must be wholly on the screen, with nothing over it.
    #[track_caller]
    pub fn places_in_view(&self, selector: &str) -> Vec<Value> {
        self.wait_until_still();
        let places = self.run(&format!(
            "return [...document.querySelectorAll({})].map((node) => {{
                const {{ left, top, right, bottom }} = node.getBoundingClientRect();
                const isOwn = (y) => node.contains(document.elementFromPoint((left + right) / 2, y));
                return isOwn(top + 2) && isOwn(bottom - 2) ? [left, top] : node.id || node.textContent;
            }})",
            json!(selector)
        ));
        let places = places.as_array().unwrap().clone();
        assert!(!places.is_empty() && places.iter().all(Value::is_array), "{selector}: {places:?}");
        places
    }

    /// Checks that the page fits and has its words, whole and apart, and saves it as `target/screenshots/phone-<name>.png`.
    #[track_caller]
    pub fn inspect(&self, name: &str) {
        self.wait_until_still();
        let faults = self.run(
            "await document.fonts.ready;
            const outside = [...document.querySelectorAll('button, input, .panel')].filter((node) => {
                const { left, right } = node.getBoundingClientRect();
                return left < 0 || right > screen.width;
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
