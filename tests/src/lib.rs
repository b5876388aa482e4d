//! Drives the real Bobing window, with its real backend and database, on a virtual screen, and the same UI in Chromium.
//! Drives the browser edition too. Shared by the tests, the screenshots and the benchmarks. Anything amiss panics.

mod desktop;
mod dialogs;
mod edition;
mod home;
mod page;
mod pdf;
mod phone;
mod picture;
mod port;
mod process;
mod socket;
pub mod tour;
mod web;
mod window;

use std::{
    env,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

pub use desktop::Desktop;
pub use edition::{Answer, Device, Edition, MiniBrowser, Site, built, file_url};
pub use home::Home;
pub use page::{Page, keys, script};
pub use pdf::Pdf;
pub use phone::Phone;
pub use picture::Picture;
pub use process::Process;
pub use socket::{Host, Socket};
pub use web::Browser;
pub use window::Window;

/// Generous, because only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Polling slows as a wait goes on, to leave the processor to whatever is being waited for.
const SHORTEST_POLL: Duration = Duration::from_millis(10);
const LONGEST_POLL: Duration = Duration::from_millis(150);
/// How long an input that may have gone unheard is given before it is repeated.
const REPEAT_AFTER: Duration = Duration::from_secs(1);

pub fn project_root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// A program that was built beside the running test or tool.
pub fn program(name: &str) -> PathBuf {
    let own = env::current_exe().unwrap();
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let found = own.ancestors().skip(1).take(2).map(|folder| folder.join(&file)).find(|path| path.is_file());
    found.unwrap_or_else(|| panic!("{name} is not built: run this through `cargo xtask`"))
}

/// Polls until `check` succeeds; its last error says what never happened.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match check() {
            Ok(value) => return value,
            Err(reason) if start.elapsed() > PATIENCE => panic!("gave up waiting: {reason}"),
            Err(_) => thread::sleep((start.elapsed() / 4).clamp(SHORTEST_POLL, LONGEST_POLL)),
        }
    }
}

/// Repeats `input` until `check` succeeds. For what cannot say when it is listening, such as a system dialog.
#[track_caller]
pub fn insist<T>(mut input: impl FnMut(), mut check: impl FnMut() -> Result<T, String>) -> T {
    input();
    let mut last = Instant::now();
    eventually(|| {
        check().inspect_err(|_| {
            if last.elapsed() > REPEAT_AFTER {
                input();
                last = Instant::now();
            }
        })
    })
}

/// For filming and measuring. A test waits for a condition instead.
pub fn pause(milliseconds: u64) {
    thread::sleep(Duration::from_millis(milliseconds));
}
