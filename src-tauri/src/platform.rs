//! What each system needs before the webview starts.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use bobing_app::Result;
use tauri::{AppHandle, Manager};

use crate::backend::Backend;

pub const SAFE_GRAPHICS_FLAG: &str = "--safe-graphics";
/// Set while this process runs with safe graphics, whatever the next start will do.
const SAFE_GRAPHICS_IN_FORCE: &str = "BOBING_SAFE_GRAPHICS";

/// Where distributions keep GTK's list of input methods.
const INPUT_METHOD_LISTS: [&str; 4] = [
    "/usr/lib/x86_64-linux-gnu/gtk-3.0/3.0.0/immodules.cache",
    "/usr/lib/aarch64-linux-gnu/gtk-3.0/3.0.0/immodules.cache",
    "/usr/lib64/gtk-3.0/3.0.0/immodules.cache",
    "/usr/lib/gtk-3.0/3.0.0/immodules.cache",
];

/// A file rather than a preference, because it is needed before the preferences can be read.
fn safe_graphics_marker(data_dir: &Path) -> PathBuf {
    data_dir.join("safe-graphics")
}

pub fn has_safe_graphics(data_dir: &Path) -> bool {
    safe_graphics_marker(data_dir).exists()
}

/// Takes effect at the next start.
pub fn set_safe_graphics(data_dir: &Path, on: bool) -> Result<()> {
    let marker = safe_graphics_marker(data_dir);
    if on {
        fs::create_dir_all(data_dir)?;
        fs::write(marker, "Delete this file to let Bobing use the graphics card again.\n")?;
    } else if marker.exists() {
        fs::remove_file(marker)?;
    }
    Ok(())
}

/// Call this first in `main`, while there is only one thread.
pub fn prepare(data_dir: &Path) {
    let asked = env::args_os().any(|argument| argument == SAFE_GRAPHICS_FLAG);
    if asked && let Err(error) = set_safe_graphics(data_dir, true) {
        eprintln!("safe graphics will not be remembered: {error}");
    }
    let safe = asked || has_safe_graphics(data_dir);
    // A restart inherits our variables, and leaving the mode must clear them.
    let was_safe = env::var_os(SAFE_GRAPHICS_IN_FORCE).is_some();
    let switches = [
        (SAFE_GRAPHICS_IN_FORCE, "1"),
        ("WEBKIT_DISABLE_DMABUF_RENDERER", "1"),
        ("WEBVIEW2_ADDITIONAL_BROWSER_ARGUMENTS", "--disable-gpu"),
    ];
    if safe || was_safe {
        switches.into_iter().for_each(|(name, value)| set_variable(name, safe.then_some(value)));
    }
    if cfg!(target_os = "linux") {
        // With no GPU, compositing is emulated: half the frame rate of plain painting, in twice the memory.
        if !has_gpu() && env::var_os("WEBKIT_DISABLE_DMABUF_RENDERER").is_none() {
            set_variable("WEBKIT_DISABLE_DMABUF_RENDERER", Some("1"));
        }
        // JavaScriptCore paces its collector by the machine's memory, and would let a night's garbage pile up.
        set_variable("JSC_forceRAMSize", Some("268435456"));
        set_variable("JSC_largeHeapSize", Some("2097152"));
        // Its optimising compilers take memory, and the pages have no long calculation to gain from them.
        set_variable("JSC_useDFGJIT", Some("false"));
        // NVIDIA's explicit sync leaves the window blank on Wayland.
        if env::var_os("__NV_DISABLE_EXPLICIT_SYNC").is_none() {
            set_variable("__NV_DISABLE_EXPLICIT_SYNC", Some("1"));
        }
        // An AppImage lists only the input methods that it carries, and fcitx is not among them.
        let hosts_list = INPUT_METHOD_LISTS.into_iter().find(|list| Path::new(list).exists());
        if env::var_os("APPIMAGE").is_some() && hosts_list.is_some() {
            set_variable("GTK_IM_MODULE_FILE", hosts_list);
        }
    }
    #[cfg(target_os = "linux")]
    require_display();
    #[cfg(windows)]
    require_webview();
}

/// Each graphics mode has its own. WebView2 refuses a folder that a browser process with other arguments is
/// using, and after a restart the last one is still there.
pub fn webview_folder(data_dir: &Path) -> PathBuf {
    let name = if env::var_os(SAFE_GRAPHICS_IN_FORCE).is_some() { "webview-safe" } else { "webview" };
    // On a read-only disk the window must still open, to say so.
    let own = Some(data_dir.join(name)).filter(|dir| takes_writes(dir));
    own.unwrap_or_else(|| env::temp_dir().join(format!("bobing-{name}")))
}

fn takes_writes(dir: &Path) -> bool {
    let probe = dir.join("writable");
    let is_written = fs::create_dir_all(dir).and_then(|()| fs::write(&probe, "yes")).is_ok();
    fs::remove_file(probe).ok();
    is_written
}

fn has_gpu() -> bool {
    let devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.map(|device| device.file_name()).any(|name| name.to_string_lossy().starts_with("renderD"))
        || ["/dev/nvidiactl", "/dev/dxg"].iter().any(|device| Path::new(device).exists())
}

#[expect(unsafe_code, reason = "the webviews read these settings only from the environment")]
fn set_variable(name: &str, value: Option<&str>) {
    // SAFETY: only `prepare` calls this, before any other thread exists.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}

/// Tauri would panic. GTK starts threads, so this comes after every variable is set.
#[cfg(target_os = "linux")]
fn require_display() {
    if gtk::init().is_err() {
        eprintln!("{}", bobing_app::export::Language::of_system().message("display-missing"));
        std::process::exit(1);
    }
}

#[cfg(windows)]
fn require_webview() {
    if tauri::webview_version().is_err() {
        let text = bobing_app::export::Language::of_system().message("webview-missing");
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("博饼 Bobing")
            .set_description(text)
            .show();
        std::process::exit(1);
    }
}

/// Starts afresh without the command line's flags, which would undo a change of mode.
pub fn restart(shell: &AppHandle) {
    let mut fresh = shell.env();
    fresh.args_os.truncate(1);
    shell.state::<Backend>().while_closed(|_| ());
    tauri_plugin_single_instance::destroy(shell);
    tauri::process::restart(&fresh);
}
