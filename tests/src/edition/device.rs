use std::{fs, path::PathBuf, rc::Rc};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::Edition;
use crate::Page;

/// A phone with a touch screen. What its browser stores outlives the browser.
#[derive(Clone)]
pub struct Device {
    folder: Rc<TempDir>,
    language: &'static str,
    size: (usize, usize),
    blocks_storage: bool,
}

impl Default for Device {
    /// The smallest that the edition is laid out for.
    fn default() -> Self {
        Self::new("en-US", (360, 640))
    }
}

impl Device {
    pub fn new(language: &'static str, size: (usize, usize)) -> Self {
        let device = Self { folder: Rc::new(tempfile::tempdir().unwrap()), language, size, blocks_storage: false };
        fs::create_dir(device.downloads()).unwrap();
        device
    }

    /// With the browser's setting that lets no site keep data.
    pub fn blocking_storage(self) -> Self {
        Self { blocks_storage: true, ..self }
    }

    /// Starts the browser on a blank page.
    pub fn start(&self) -> Edition {
        let screen = json!({ "width": self.size.0, "height": self.size.1, "pixelRatio": 1, "touch": true });
        let switches = [
            format!("--user-data-dir={}", self.folder.path().join("profile").display()),
            format!("--log-net-log={}", self.network_log().display()),
        ];
        let settings = json!({
            "download.default_directory": self.downloads(),
            "profile.default_content_setting_values.automatic_downloads": 1,
            "profile.default_content_setting_values.cookies": if self.blocks_storage { 2 } else { 1 },
        });
        Edition { page: Page::in_chromium_with(self.language, screen, &switches, settings), device: self.clone() }
    }

    /// Starts the browser, and the app at this address.
    #[track_caller]
    pub fn open(&self, url: &str) -> Edition {
        let edition = self.start();
        edition.load(url);
        edition
    }

    pub(super) fn downloads(&self) -> PathBuf {
        self.folder.path().join("downloads")
    }

    fn network_log(&self) -> PathBuf {
        self.folder.path().join("network.json")
    }

    /// What pages and their workers asked of a host that is not their own, by the browser's log of its network.
    pub(super) fn requests_elsewhere(&self) -> Vec<String> {
        let log = fs::read(self.network_log()).unwrap();
        let log = String::from_utf8_lossy(&log);
        // It has an event to a line, and no end if the browser was killed.
        let lines = log.lines().filter(|line| line.contains("\"initiator\""));
        let events =
            lines.filter_map(|line| serde_json::Deserializer::from_str(line).into_iter::<Value>().next()?.ok());
        events
            .filter_map(|event| {
                let (asker, url) = (event["params"]["initiator"].as_str()?, event["params"]["url"].as_str()?);
                let is_a_pages = asker == "null" || asker.starts_with("file:") || asker.starts_with("http://127.0.0.1");
                (is_a_pages && !url.starts_with(&format!("{asker}/"))).then(|| url.to_owned())
            })
            .collect()
    }
}
