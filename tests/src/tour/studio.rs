//! Where a tour takes place, and what is done at each of its stops.

use std::{fs, path::PathBuf};

use serde_json::json;

use super::{
    Look, Tour,
    front::{Front, Handheld},
};
use crate::{Browser, Desktop, Home, Page, Window, keys, project_root};

#[derive(Clone, Copy, Debug)]
pub enum Engine {
    /// The real window.
    WebKit,
    Chromium,
    /// The browser edition, in Chromium and by touch.
    Web,
}

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// Saves each stop in `target/screenshots`.
    Pictures,
    /// Is called with each stop's name while it is showing.
    Check(&'a dyn Fn(&Page, &str)),
}

pub struct Studio<'a> {
    pub(super) look: Look,
    pub(super) window: Front,
    pub(super) home: Home,
    purpose: Purpose<'a>,
}

/// Takes each tour in turn, from an empty history.
pub fn walk(engine: Engine, look: Look, purpose: Purpose, tours: impl IntoIterator<Item = Tour>) {
    let mut last: Option<Studio> = None;
    for tour in tours {
        let home = Home::with_preferences(json!({ "language": look.language })).with_own_port();
        let window = match (engine, last.take()) {
            (Engine::WebKit, before) => {
                drop(before);
                let (width, height) = look.size;
                let window = Window::open_on(Desktop::start(width as u32, height as u32), home.path(), &[]);
                window.resize(width, height);
                Front::Window(window)
            }
            (Engine::Chromium, Some(Studio { window: Front::Browser(mut browser), .. })) => {
                browser.turn_to(&home);
                Front::Browser(browser)
            }
            (Engine::Chromium, _) => Front::Browser(Browser::open_at(&home, look.size)),
            (Engine::Web, Some(Studio { window: Front::Web(handheld), .. })) => Front::Web(handheld.turn_to(&home)),
            (Engine::Web, _) => Front::Web(Handheld::open(&home, look)),
        };
        tour(last.insert(Studio { look, window, home, purpose }));
    }
}

impl Studio<'_> {
    /// The real window, when pictures are wanted: for those that are not of one still page.
    pub(super) fn camera(&self) -> Option<&Window> {
        match (&self.window, self.purpose) {
            (Front::Window(window), Purpose::Pictures) => Some(window),
            _ => None,
        }
    }

    pub(super) fn shoot(&self, name: &str) {
        self.window.wait_until_still();
        self.window.run("await document.fonts.ready");
        match (self.purpose, &self.window) {
            (Purpose::Check(check), page) => check(page, name),
            (Purpose::Pictures, Front::Window(window)) => window.capture().save(&self.fresh_path(name)),
            (Purpose::Pictures, page) => fs::write(self.fresh_path(name), page.png()).unwrap(),
        }
    }

    pub(super) fn visit(&self, place: &str, name: &str) {
        self.window.run("document.querySelector('.notice')?.remove()");
        self.window.go(place);
        self.shoot(name);
    }

    pub(super) fn shoot_dialog(&self, opener: &str, name: &str) {
        self.window.click(opener);
        self.window.wait_for("dialog");
        self.shoot(name);
        self.close_dialog();
    }

    /// A phone has the whole scoreboard in a dialog, which is then a stop too.
    pub(super) fn with_scores(&self, name: &str, steps: impl FnOnce()) {
        if self.window.edition().is_none() {
            return steps();
        }
        self.window.click("#scores");
        steps();
        self.shoot(name);
        self.close_dialog();
    }

    pub(super) fn close_dialog(&self) {
        self.window.press(keys::ESCAPE);
        self.window.wait_until_gone("dialog");
    }

    pub(super) fn scroll_to_end(&self) {
        self.window.run("document.querySelector('main').scrollTop = 1e6");
    }

    /// Where a picture of this look goes; an earlier one is removed.
    pub(super) fn fresh_path(&self, name: &str) -> PathBuf {
        let engine = match self.window {
            Front::Window(_) => "",
            Front::Browser(_) => "chromium-",
            Front::Web(_) => "web-",
        };
        let path = project_root().join(format!("target/screenshots/{engine}{}-{name}.png", self.look.name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::remove_file(&path).ok();
        path
    }
}
