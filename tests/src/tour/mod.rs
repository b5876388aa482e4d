//! Walks through every screen, for the screenshots and for the checks that hold on all of them.

mod album;
mod banquet;
mod banquet_floor;
mod banquet_phones;
mod edition;
mod evening;
mod front;
mod past_years;
mod people;
mod preparing;
mod side_tables;
mod stage;
mod studio;
mod throw;
mod tours;

pub use banquet::roster;
pub use studio::{Engine, Purpose, Studio, walk};
pub use throw::strips;

pub type Tour = fn(&Studio);

pub const TOURS: &[(&str, Tour)] = &[
    ("play", tours::play),
    ("set-up", evening::set_up),
    ("referee", evening::referee),
    ("history", tours::history),
    ("people", people::people),
    ("copies", people::copies),
    ("album", album::album),
    ("customs", banquet::customs),
    ("preparing", preparing::preparing),
    ("banquet", banquet::banquet),
    ("banquet-floor", banquet_floor::floor),
    ("banquet-phones", banquet_phones::dialog),
    ("ranked", stage::ranked),
    ("stage", stage::stage),
    ("camel", side_tables::camel),
    ("doudizhu", side_tables::doudizhu),
    ("twenty-four", side_tables::twenty_four),
];

/// Those that the browser edition has, and its own.
pub fn web_tours() -> Vec<(&'static str, Tour)> {
    const DESKTOP_ONLY: [&str; 6] = ["preparing", "banquet", "banquet-floor", "banquet-phones", "ranked", "stage"];
    let shared = TOURS.iter().copied().filter(|(name, _)| !DESKTOP_ONLY.contains(name));
    shared.chain([("edition", edition::own_screens as Tour)]).collect()
}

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

impl Look {
    /// Whether every text that a user can type should be a long one.
    fn is_crowded(&self) -> bool {
        self.players == CROWD
    }

    /// Twenty names: the look's own, and numbered guests.
    fn big_table(&self) -> Vec<String> {
        let own = self.players.iter().filter(|name| !name.is_empty()).map(|name| name.to_string());
        own.chain((1..).map(|number| format!("Guest {number}"))).take(20).collect()
    }

    fn title(&self, usual: &str) -> String {
        if self.is_crowded() {
            format!("{usual} · The Tan Family Association of Greater Manila")
        } else {
            usual.into()
        }
    }
}

pub const LOOKS: &[Look] = &[
    Look { name: "family", language: "zh-Hans", size: (1280, 800), players: FAMILY },
    Look { name: "small", language: "en", size: (800, 500), players: CROWD },
    Look { name: "small-hans", language: "zh-Hans", size: (800, 500), players: CROWD },
    Look { name: "small-hant", language: "zh-Hant", size: (800, 500), players: CROWD },
    Look { name: "television", language: "zh-Hant", size: (1920, 1080), players: CROWD },
    Look { name: "4k", language: "en", size: (3840, 2160), players: &["José", "陳喆堃玥"] },
];

/// The smallest phone, for the browser edition.
pub const WEB_LOOKS: &[Look] = &[
    Look { name: "upright", language: "en", size: (360, 640), players: CROWD },
    Look { name: "sideways", language: "en", size: (640, 360), players: CROWD },
    Look { name: "upright-hans", language: "zh-Hans", size: (360, 640), players: FAMILY },
    Look { name: "sideways-hans", language: "zh-Hans", size: (640, 360), players: FAMILY },
];
