//! The browser edition, as `cargo xtask web` built it, on a phone.

mod device;
mod mini_browser;
mod site;

use std::{
    env, fs,
    ops::Deref,
    path::{Path, PathBuf},
    thread,
};

use fantoccini::wd::PrintSize;
use serde_json::{Value, json};
use url::Url;

use crate::{Page, Pdf, eventually, process::kill, project_root};
pub use device::Device;
pub use mini_browser::MiniBrowser;
pub use site::{Answer, Site};

/// A file of the edition: in `target/web`, or in the folder that `BOBING_WEB_DIR` names.
pub fn built(name: &str) -> PathBuf {
    let folder = env::var_os("BOBING_WEB_DIR").map_or(project_root().join("target/web"), PathBuf::from);
    assert!(folder.join("index.html").is_file(), "the browser edition is not built: run this through `cargo xtask`");
    folder.join(name)
}

pub fn file_url(path: &Path) -> String {
    Url::from_file_path(path).unwrap().into()
}

/// Chromium on a [`Device`], where every click is a touch. On closing, it fails the test if any page asked
/// another host for anything.
pub struct Edition {
    page: Page,
    device: Device,
}

impl Edition {
    /// Goes to an address, and waits for the app's first screen.
    #[track_caller]
    pub fn load(&self, url: &str) {
        self.visit(url);
        self.wait_for(".screen");
    }

    /// Stores preferences, and starts the app again with them.
    pub fn prefer(&self, preferences: Value) {
        self.call("set_preferences", preferences);
        self.reload();
        self.wait_for(".screen");
    }

    /// Merges a backup without the file picker, for a test to start from. Answers with the report.
    #[track_caller]
    pub fn take_in(&self, backup: &Path) -> Value {
        let bytes: String = fs::read(backup).unwrap().into_iter().map(char::from).collect();
        self.run(&format!(
            "return bobing.invoke('merge_history', {{ bytes: Uint8Array.from({}, (byte) => byte.charCodeAt(0)) }})",
            json!(bytes)
        ))
    }

    /// Saves a backup without a download.
    pub fn hand_out(&self, backup: &Path) {
        let text = self.run(
            "return Array.from(await bobing.invoke('export_history'), (byte) => String.fromCharCode(byte)).join('')",
        );
        fs::write(backup, text.as_str().unwrap().chars().map(|byte| byte as u8).collect::<Vec<_>>()).unwrap();
    }

    /// Presses a button that opens the file picker, and gives the `input` behind that a file.
    #[track_caller]
    pub fn choose_file(&self, button: &str, input: &str, path: &Path) {
        // Or the headless picker would cancel itself at once.
        self.devtools("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
        self.click(button);
        self.wait_for(input);
        let find = json!({ "expression": format!("document.querySelector({})", json!(input)) });
        let input = self.devtools("Runtime.evaluate", find)["result"]["objectId"].take();
        self.devtools("DOM.setFileInputFiles", json!({ "objectId": input, "files": [path] }));
    }

    /// Presses a button that saves a file, and waits for the whole of that.
    #[track_caller]
    pub fn download(&self, button: &str) -> PathBuf {
        let files = || fs::read_dir(self.device.downloads()).unwrap().map(|file| file.unwrap().path());
        let before: Vec<PathBuf> = files().collect();
        self.click(button);
        let is_whole = |file: &PathBuf| {
            let name = file.file_name().unwrap().to_string_lossy();
            !name.starts_with('.') && !name.ends_with(".crdownload") && file.metadata().is_ok_and(|own| own.len() > 0)
        };
        eventually(|| files().find(|file| !before.contains(file) && is_whole(file)).ok_or("nothing was saved".into()))
    }

    pub fn print_on_a4(&self) -> Pdf {
        Pdf(self.print(PrintSize::A4))
    }

    /// Ends the browser without warning, as a phone does when it needs the memory.
    pub fn kill(self) {
        kill(self.chromium_process());
    }
}

impl Deref for Edition {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Drop for Edition {
    fn drop(&mut self) {
        if thread::panicking() {
            self.keep_picture_of_failure();
        }
        self.close_browser();
        if !thread::panicking() {
            assert_eq!(self.device.requests_elsewhere(), [""; 0], "another host was asked");
        }
    }
}
