//! Captures every screen from the real window into `target/screenshots`.
//! Words given as arguments keep only the tours and looks whose names contain them all.

mod tours;

use std::{env, fs, path::PathBuf};

use bobing_tests::{Desktop, Home, Window, keys, project_root};
use serde_json::json;

/// A language, a window size and a crowd to take each screen with.
#[derive(Clone, Copy)]
struct Look {
    name: &'static str,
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

const LOOKS: &[Look] = &[
    Look { name: "family", language: "zh-Hans", size: (1280, 800), players: FAMILY },
    Look { name: "small", language: "en", size: (900, 600), players: CROWD },
];

struct Studio {
    look: Look,
    home: Home,
    window: Window,
}

impl Studio {
    fn open(look: Look) -> Self {
        let (width, height) = look.size;
        let home = Home::with_preferences(json!({ "language": look.language }));
        let window = Window::open_on(Desktop::start(width as u32, height as u32), home.path(), &[]);
        window.resize(width, height);
        Self { look, home, window }
    }

    fn shoot(&self, name: &str) {
        let picture = self.window.capture();
        let text = self.window.texts("body").concat();
        assert!(!text.contains('⟦'), "a message is missing on {name}: {text}");
        picture.save(&self.fresh_path(name));
    }

    fn visit(&self, place: &str, name: &str) {
        self.window.run("document.querySelector('.notice')?.remove()");
        self.window.go(place);
        self.shoot(name);
    }

    fn shoot_dialog(&self, opener: &str, name: &str) {
        self.window.click(opener);
        self.window.wait_for("dialog");
        self.shoot(name);
        self.window.press(keys::ESCAPE);
        self.window.wait_until_gone("dialog");
    }

    fn scroll_to_end(&self) {
        self.window.run("document.querySelector('main').scrollTop = 1e6");
    }

    fn fresh_path(&self, name: &str) -> PathBuf {
        let path = project_root().join(format!("target/screenshots/{}-{name}.png", self.look.name));
        fs::remove_file(&path).ok();
        path
    }
}

fn main() {
    let wanted: Vec<String> = env::args().skip(1).collect();
    for &look in LOOKS {
        for (name, tour) in tours::ALL {
            if wanted.iter().all(|word| format!("{} {name}", look.name).contains(word)) {
                println!("{} {name}", look.name);
                tour(&Studio::open(look));
            }
        }
    }
}
