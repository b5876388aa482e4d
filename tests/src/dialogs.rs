//! The system's own dialogs, driven by real input.

use std::path::{Path, PathBuf};

use crate::{Desktop, Home, Process, eventually, pause, program};

impl Desktop {
    /// Starts the app as a user does, without WebDriver.
    pub fn launch(&self, home: &Home) -> Process {
        Process::start(self.command(program("bobing")).env("BOBING_DATA_DIR", home.path()))
    }

    /// Types a path into the file dialog that is opening.
    pub fn choose_file(&self, path: &Path) {
        const TITLE: &str = "^(Save|Open) File";
        let dialog = self.wait_for_window(TITLE);
        let mut tries = 0;
        eventually(|| {
            // Typing can go astray on a busy machine, so a path that is not taken is typed again.
            if tries % 6 == 0 {
                self.xdotool(&["windowactivate", "--sync", &dialog, "sleep", "0.5", "key", "ctrl+a"]);
                self.xdotool(&["type", "--delay", "25", &path.to_string_lossy()]);
            }
            tries += 1;
            self.xdotool(&["sleep", "0.3", "key", "Return", "sleep", "0.5"]);
            self.windows(TITLE).is_empty().then_some(()).ok_or("the file dialog stays open".into())
        });
    }

    /// Picks "Print to File" in the GTK print dialog that is opening, and returns the PDF.
    pub fn print_to_file(&self) -> PathBuf {
        let dialog = self.wait_for_window("^Print$");
        let pdf = self.folder().join("output.pdf");
        eventually(|| {
            if !self.windows("^Print$").is_empty() {
                self.xdotool(&[
                    "mousemove",
                    "--window",
                    &dialog,
                    "120",
                    "88",
                    "click",
                    "1",
                    "sleep",
                    "0.3",
                    "key",
                    "alt+p",
                ]);
            }
            pause(700);
            let bytes = std::fs::read(&pdf).unwrap_or_default();
            bytes.trim_ascii_end().ends_with(b"%%EOF").then(|| pdf.clone()).ok_or("nothing was printed".into())
        })
    }
}
