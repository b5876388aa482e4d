use std::{ops::Deref, thread};

use serde_json::json;

use crate::{Desktop, Page};

/// WebKitGTK's own browser, which has Safari's engine, on a virtual screen.
pub struct MiniBrowser {
    page: Page,
    _desktop: Desktop,
}

impl MiniBrowser {
    #[track_caller]
    pub fn open(url: &str) -> Self {
        let desktop = Desktop::start(1280, 800);
        let page = Page::start(&mut desktop.command("WebKitWebDriver"), json!({}));
        let browser = Self { page, _desktop: desktop };
        browser.visit(url);
        browser.wait_for(".screen");
        browser
    }
}

impl Deref for MiniBrowser {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for MiniBrowser {
    fn drop(&mut self) {
        if thread::panicking() {
            self.keep_picture_of_failure();
        }
        self.close_browser();
    }
}
