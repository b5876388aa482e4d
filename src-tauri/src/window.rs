use std::{
    env, fs,
    path::{Path, PathBuf},
    thread,
};

use bobing_app::roster;
use tauri::{
    AppHandle, DragDropEvent, Emitter, Manager, Url, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent, Wry,
    plugin::TauriPlugin, window::Color,
};
use tauri_plugin_window_state::StateFlags;

use crate::{backend::Backend, closing, keep_awake::KeepAwake};

/// The colour of the night sky, so that nothing flashes white before the page is drawn.
const NIGHT: Color = Color(11, 17, 48, 255);

pub fn open_main(shell: &AppHandle, data_dir: &Path) -> tauri::Result<()> {
    open(shell, data_dir, "main", WebviewUrl::default(), "博饼 Bobing")
}

/// Opens the second window on a banquet, or turns it to that banquet.
pub fn open_projector(shell: &AppHandle, data_dir: &Path, banquet: &str) -> tauri::Result<()> {
    let place = format!("/projector/{}", banquet.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', ""));
    match shell.get_webview_window("projector") {
        Some(window) => window.eval(format!("location.hash = '{place}'")).and_then(|()| window.set_focus()),
        None => open(
            shell,
            data_dir,
            "projector",
            WebviewUrl::App(format!("index.html#{place}").into()),
            "博饼 · 投影 Projector",
        ),
    }
}

fn open(shell: &AppHandle, data_dir: &Path, label: &str, url: WebviewUrl, title: &str) -> tauri::Result<()> {
    // On a read-only disk the window must still open, to say so.
    let cache = Some(data_dir.join("webview")).filter(|dir| takes_writes(dir));
    WebviewWindowBuilder::new(shell, label, url)
        .title(title)
        .inner_size(1280.0, 800.0)
        .min_inner_size(900.0, 600.0)
        .prevent_overflow()
        .center()
        .background_color(NIGHT)
        .data_directory(cache.unwrap_or_else(|| env::temp_dir().join("bobing-webview")))
        .on_navigation(is_our_page)
        .build()
        .map(drop)
}

fn takes_writes(dir: &Path) -> bool {
    let probe = dir.join("writable");
    let is_written = fs::create_dir_all(dir).and_then(|()| fs::write(&probe, "yes")).is_ok();
    fs::remove_file(probe).ok();
    is_written
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) if !paths.is_empty() => {
            take_dropped_roster(window.app_handle().clone(), paths[0].clone());
        }
        WindowEvent::CloseRequested { api, .. } if window.label() == "main" => closing::on_request(window, api),
        // The projector alone could do nothing.
        WindowEvent::Destroyed if window.label() == "main" => window.app_handle().exit(0),
        WindowEvent::Destroyed => window.state::<KeepAwake>().set(window.label(), false),
        _ => {}
    }
}

fn take_dropped_roster(shell: AppHandle, file: PathBuf) {
    thread::spawn(move || {
        shell.state::<Backend>().hold_roster(roster::load_file(&file));
        shell.emit("roster-dropped", ()).ok();
    });
}

/// Restores the window's size and place, and saves them on leaving.
pub fn remember_place(data_dir: &Path) -> TauriPlugin<Wry> {
    tauri_plugin_window_state::Builder::new()
        .with_filename(data_dir.join("window.json").to_string_lossy())
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
        .build()
}

/// Answers a second launch.
pub fn bring_up(shell: &AppHandle) {
    let Some(window) = shell.get_webview_window("main") else { return };
    if let Err(error) = window.unminimize().and_then(|()| window.show()).and_then(|()| window.set_focus()) {
        log::warn!("cannot bring up the window: {error}");
    }
}

fn is_our_page(url: &Url) -> bool {
    url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
}
