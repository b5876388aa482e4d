//! The Bobing window: the app crate's commands served to its pages, and what each platform needs.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod backend;
mod closing;
mod commands;
mod keep_awake;
mod last_place;
mod logging;
mod placement;
mod platform;
mod window;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
    thread,
};

use backend::Backend;
use tauri::{AppHandle, Manager, RunEvent};

fn main() -> tauri::Result<()> {
    let data_dir = bobing_app::data_dir();
    platform::prepare(&data_dir);
    let mut context = tauri::generate_context!();
    if std::env::var_os("BOBING_DATA_DIR").is_some() {
        context.config_mut().identifier += &instance_suffix(&data_dir);
    }
    let shell = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(|shell, arguments, _| on_second_launch(shell, &arguments)))
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(last_place::plugin(&data_dir))
        .manage(keep_awake::KeepAwake::start())
        .on_window_event(window::on_event)
        .invoke_handler(commands::answer)
        .setup(move |shell| {
            logging::start(shell.handle(), &data_dir);
            shell.manage(Backend::start(shell.handle().clone(), data_dir.clone()));
            Ok(window::open_main(shell.handle(), &data_dir)?)
        })
        .build(context)?;
    shell.run(|shell, event| {
        if let RunEvent::Exit = event {
            // Closing lets a backup finish, and folds the write-ahead log into the one file.
            shell.state::<Backend>().while_closed(|_| ());
        }
    });
    Ok(())
}

fn on_second_launch(shell: &AppHandle, arguments: &[String]) {
    // Whoever asks for safe graphics is most likely looking at our blank window.
    if arguments.iter().any(|argument| argument == platform::SAFE_GRAPHICS_FLAG) {
        let shell = shell.clone();
        thread::spawn(move || platform::restart(&shell));
    } else {
        window::bring_up(shell);
    }
}

/// There is one window per history, so a data folder of its own makes an instance of its own.
fn instance_suffix(data_dir: &Path) -> String {
    let mut hasher = DefaultHasher::new();
    data_dir.hash(&mut hasher);
    format!(".d{:x}", hasher.finish())
}
