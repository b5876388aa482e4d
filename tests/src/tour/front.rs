//! What shows a tour. A tour fills its [`Home`] directly, which the browser edition learns of by merging.

use std::{ops::Deref, path::PathBuf};

use bobing_app::App;
use serde_json::json;

use super::Look;
use crate::{Browser, Device, Edition, Home, Page, Site, Window};

pub(super) enum Front {
    Window(Window),
    Browser(Browser),
    Web(Handheld),
}

pub(super) struct Handheld {
    edition: Edition,
    site: Site,
    home: PathBuf,
}

impl Handheld {
    pub(super) fn open(home: &Home, look: Look) -> Self {
        let site = Site::start();
        Self { edition: Device::new(look.language, look.size).open(&site.url()), site, home: home.path().to_owned() }
    }

    /// Starts the app afresh with nothing stored.
    pub(super) fn turn_to(self, home: &Home) -> Self {
        self.edition.visit("about:blank");
        let stored = json!({ "origin": self.site.origin(), "storageTypes": "indexeddb,local_storage" });
        self.edition.devtools("Storage.clearDataForOrigin", stored);
        self.edition.load(&self.site.url());
        Self { home: home.path().to_owned(), ..self }
    }

    fn carried(&self) -> (App, PathBuf) {
        (App::open(&self.home).unwrap(), self.home.join("carried.sqlite3"))
    }
}

impl Front {
    pub(super) fn edition(&self) -> Option<&Edition> {
        if let Self::Web(handheld) = self { Some(&handheld.edition) } else { None }
    }

    /// As [`Page::go`], with all that the tour has stored in its home.
    pub(super) fn go(&self, place: &str) {
        self.hand_over();
        Page::go(self, place);
    }

    /// Lets the page know what is in the home.
    pub(super) fn hand_over(&self) {
        let Self::Web(handheld) = self else { return };
        let (app, file) = handheld.carried();
        app.back_up_to(&file).unwrap();
        self.wait_until_ready();
        handheld.edition.take_in(&file);
    }

    /// Lets the home know what was done on the page.
    pub(super) fn bring_home(&self) {
        let Self::Web(handheld) = self else { return };
        let (app, file) = handheld.carried();
        handheld.edition.hand_out(&file);
        app.merge(&file).unwrap();
    }
}

impl Deref for Front {
    type Target = Page;

    fn deref(&self) -> &Page {
        match self {
            Self::Window(window) => window,
            Self::Browser(browser) => browser,
            Self::Web(handheld) => &handheld.edition,
        }
    }
}
