//! The Bobing window: thin commands over the app crate, and what each platform needs.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod backend;
mod commands;
mod window;

use backend::Backend;
use tauri::Manager;

fn main() -> tauri::Result<()> {
    let data_dir = bobing_app::data_dir();
    tauri::Builder::default()
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(commands::handler())
        .setup(move |shell| {
            shell.manage(Backend::start(shell.handle().clone(), data_dir.clone()));
            Ok(window::open_main(shell.handle(), &data_dir)?)
        })
        .run(tauri::generate_context!())
}
