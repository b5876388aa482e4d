//! Walks through every screen, for the screenshots and for the checks that hold on all of them.

mod party;
mod side_tables;
mod throw;
mod tours;

use std::{fs, path::PathBuf};

use serde_json::json;

use crate::{Desktop, Home, Window, keys, project_root};
pub use party::roster;

type Tour = fn(&Studio);

/// Each starts from an empty history.
pub const TOURS: &[(&str, Tour)] = &[
    ("play", tours::play),
    ("history", tours::history),
    ("customs", party::customs),
    ("banquet", party::banquet),
    ("camel", side_tables::camel),
    ("doudizhu", side_tables::doudizhu),
    ("twenty-four", side_tables::twenty_four),
    ("strips", throw::strips),
];

/// A language, a window size and a crowd to take each screen with.
#[derive(Clone, Copy)]
pub struct Look {
    pub name: &'static str,
    language: &'static str,
    size: (usize, usize),
    players: &'static [&'static str],
}

const FAMILY: &[&str] = &["阿嬷", "爸爸", "妈妈", "陈小满", "林玥", "黄喆"];
const CROWD: &[&str] = &[
    "María de los Ángeles Tan-Villanueva Sr.",
    "陳喆堃玥",
    "José",
    "欧阳长安（厦门分公司研发中心第三小组）",
    "Bartholomew Featherstonehaugh-Lim",
    "阿嬷",
    "Auntie Siew Ling from Penang",
    "陈一",
    "陈一",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "司马相如司马相如司马相如司马相如司马相如司马相如司马相如司马相如司马相如司马相如",
    "",
];

pub const LOOKS: &[Look] = &[
    Look { name: "family", language: "zh-Hans", size: (1280, 800), players: FAMILY },
    Look { name: "small", language: "en", size: (900, 600), players: CROWD },
    Look { name: "television", language: "zh-Hant", size: (1920, 1080), players: CROWD },
    Look { name: "4k", language: "en", size: (3840, 2160), players: &["José", "陳喆堃玥"] },
];

pub struct Studio {
    pub look: Look,
    home: Home,
    pub window: Window,
    /// Called with each screen's name while it is showing.
    inspect: fn(&Self, &str),
}

impl Studio {
    pub fn open(look: Look, inspect: fn(&Self, &str)) -> Self {
        let (width, height) = look.size;
        let home = Home::with_preferences(json!({ "language": look.language })).with_own_port();
        let window = Window::open_on(Desktop::start(width as u32, height as u32), home.path(), &[]);
        window.resize(width, height);
        Self { look, home, window, inspect }
    }

    fn shoot(&self, name: &str) {
        self.window.wait_until_still();
        (self.inspect)(self, name);
    }

    fn visit(&self, place: &str, name: &str) {
        self.window.run("document.querySelector('.notice')?.remove()");
        self.window.go(place);
        self.shoot(name);
    }

    fn shoot_dialog(&self, opener: &str, name: &str) {
        // In one step, as the screen may be rebuilt under a pointer when it hears of what the tour stored.
        self.window.wait_for(opener);
        self.window.run(&format!("document.querySelector({}).click()", json!(opener)));
        self.window.wait_for("dialog");
        self.shoot(name);
        self.window.press(keys::ESCAPE);
        self.window.wait_until_gone("dialog");
    }

    fn scroll_to_end(&self) {
        self.window.run("document.querySelector('main').scrollTop = 1e6");
    }

    /// Where a picture of this look goes; an earlier one is removed.
    pub fn fresh_path(&self, name: &str) -> PathBuf {
        let path = project_root().join(format!("target/screenshots/{}-{name}.png", self.look.name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::remove_file(&path).ok();
        path
    }
}
