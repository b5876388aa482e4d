use std::{
    panic,
    path::{Path, PathBuf},
};

use tauri::AppHandle;
use tauri_plugin_log::{Target, TargetKind};

const MAX_BYTES: u128 = 500_000;

pub fn file(data_dir: &Path) -> PathBuf {
    data_dir.join("logs").join("bobing.log")
}

pub fn start(shell: &AppHandle, data_dir: &Path) {
    let folder = TargetKind::Folder { path: file(data_dir).with_file_name(""), file_name: Some("bobing".into()) };
    let plugin = tauri_plugin_log::Builder::new().targets([Target::new(folder)]).level(log::LevelFilter::Info);
    // A read-only disk has no room for a log, and the window must still open to say so.
    if let Err(error) = shell.plugin(plugin.max_file_size(MAX_BYTES).build()) {
        eprintln!("no log file: {error}");
    }
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        report(panic);
    }));
    log::info!("Bobing {} started", env!("CARGO_PKG_VERSION"));
}
