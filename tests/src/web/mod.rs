//! The desktop UI in Chromium, the engine that Windows uses, over the real backend. None of this ships.

mod backend;
mod server;

use std::{mem, ops::Deref, path::Path};

use fantoccini::wd::PrintSize;
use serde_json::json;

use crate::{Home, Page, Pdf};
use server::Server;

/// A Chromium page that stands in for the app's window. It reads `ui/` from the disk, so an edit needs no build.
pub struct Browser {
    page: Page,
    server: Server,
}

impl Browser {
    pub fn open(home: &Home) -> Self {
        Self::open_at(home, (1280, 800))
    }

    pub fn open_at(home: &Home, (width, height): (usize, usize)) -> Self {
        let screen = json!({ "width": width, "height": height, "pixelRatio": 1, "touch": false, "mobile": false });
        let browser = Self { page: Page::in_chromium("en-US", screen), server: Server::start(home.path()) };
        browser.load();
        browser
    }

    pub fn print_on_a4(&self) -> Pdf {
        Pdf(self.print(PrintSize::A4))
    }

    pub fn print_on_letter(&self) -> Pdf {
        Pdf(self.print(PrintSize::US_LETTER))
    }

    /// Leaves the app for a file that it saved.
    pub fn open_file(&self, path: &Path) {
        self.visit(&format!("file://{}", path.display()));
    }

    /// Starts the app afresh on another history, which is quicker than starting another browser.
    pub(crate) fn turn_to(&mut self, home: &Home) {
        let _until_the_page_has_left = mem::replace(&mut self.server, Server::start(home.path()));
        self.load();
    }

    fn load(&self) {
        self.visit(&format!("http://{}/index.html", self.server.address));
        self.wait_for(".screen");
    }
}

impl Deref for Browser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.page.close_browser();
    }
}
