//! The system's own dialogs, driven by real input.

use std::{fs, mem, path::Path};

use serde_json::json;

use crate::{Desktop, Home, Pdf, Process, Window, eventually, insist, program};

const FILE_DIALOG: &str = "^(Save|Open) File";
const PRINT_DIALOG: &str = "^Print$";

impl Desktop {
    /// Starts the app as a user does, without WebDriver.
    pub fn launch(&self, home: &Home) -> Process {
        Process::start(self.command(program("bobing")).env("BOBING_DATA_DIR", home.path()))
    }

    /// Waits until the app has drawn its first screen, and so hears keys. Returns its window.
    #[track_caller]
    pub fn wait_for_first_screen(&self) -> String {
        let window = self.wait_for_window("Bobing");
        let is_gold = |pixel: [u8; 3]| matches!(pixel, [200..=255, 150..235, 0..150]);
        eventually(|| (self.capture().count(is_gold) > 1000).then_some(()).ok_or("the window stays blank".into()));
        window
    }

    /// Picks "Print to File" in the GTK print dialog that is opening, and returns the PDF.
    pub fn print_to_file(&self) -> Pdf {
        let dialog = self.wait_for_window(PRINT_DIALOG);
        let pdf = self.folder().join("output.pdf");
        // The list of printers fills some time after the dialog shows.
        let print = || {
            if self.activate(&dialog) {
                self.xdotool(&["mousemove", "--window", &dialog, "120", "88", "click", "1", "key", "alt+p"]);
            }
        };
        let bytes = insist(print, || {
            let bytes = fs::read(&pdf).unwrap_or_default();
            bytes.trim_ascii_end().ends_with(b"%%EOF").then_some(bytes).ok_or("nothing was printed".into())
        });
        // Or the next print would ask whether to replace it.
        fs::remove_file(&pdf).unwrap();
        Pdf(bytes)
    }

    /// Gives a window the keyboard. False if it has closed.
    #[track_caller]
    pub fn activate(&self, window: &str) -> bool {
        eventually(|| {
            if !self.windows(".").iter().any(|open| open == window) {
                return Ok(false);
            }
            if self.xdotool(&["getwindowfocus"]) == window {
                return Ok(true);
            }
            self.xdotool(&["windowactivate", window]);
            Err("the window does not take the keyboard".into())
        })
    }
}

impl Window {
    /// Prints by the command that stands in for `window.print()` on macOS, as that does nothing under WebDriver.
    pub fn print_to_file(&self) -> Pdf {
        self.run("window.__TAURI__.core.invoke('plugin:webview|print')");
        self.desktop.print_to_file()
    }

    /// Presses a button that opens a file dialog, and gives that a path.
    pub fn choose_file(&self, button: &str, path: &Path) {
        // Typed keys race with GTK's completion of the path, and some are lost. A paste is whole.
        self.copy(&path.to_string_lossy());
        self.click(button);
        let desktop = &self.desktop;
        let dialog = desktop.wait_for_window(FILE_DIALOG);
        let mut keys = vec!["key", "ctrl+a", "ctrl+v", "Return"];
        // GTK ignores Return until it has looked the path up, and gives no sign of when that is.
        let answer = || {
            if desktop.activate(&dialog) {
                desktop.xdotool(&mem::replace(&mut keys, vec!["key", "Return"]));
            }
        };
        let is_closed = || desktop.windows(FILE_DIALOG).is_empty().then_some(()).ok_or("the dialog stays open".into());
        self.with_deaf_page(|| insist(answer, is_closed));
    }

    fn copy(&self, text: &str) {
        self.wait_until_ready();
        self.run(&format!(
            "const field = Object.assign(document.createElement('textarea'), {{ id: 'to-copy', value: {} }});
             field.style.position = 'fixed';
             field.oncopy = () => setTimeout(() => field.remove());
             ([...document.querySelectorAll('dialog[open]')].pop() ?? document.body).append(field);
             field.focus();
             field.select();",
            json!(text)
        ));
        self.desktop.xdotool(&["key", "ctrl+c"]);
        self.wait_until_gone("#to-copy");
    }

    /// Keys meant for a dialog that has just closed reach the page, which must not act on them.
    fn with_deaf_page(&self, steps: impl FnOnce()) {
        self.run(
            "const { signal } = (window.deafness = new AbortController());
             addEventListener('keydown', (event) => {
               event.preventDefault();
               event.stopImmediatePropagation();
               if (event.key === 'Pause') deafness.abort();
             }, { capture: true, signal })",
        );
        steps();
        // Keys arrive in order, so none is left once this one has.
        self.desktop.activate(&self.id);
        self.desktop.xdotool(&["key", "Pause"]);
        self.wait_until("window.deafness.signal.aborted");
    }
}
