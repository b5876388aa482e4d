use std::{
    path::{Path, PathBuf},
    thread,
};

use bobing_app::roster;
use tauri::{
    AppHandle, DragDropEvent, Emitter, Manager, Url, WebviewUrl, WebviewWindowBuilder, Window, WindowEvent,
    window::Color,
};

use crate::{
    backend::Backend,
    closing,
    keep_awake::{KeepAwake, Reason},
    last_place,
    placement::Placement,
    platform,
};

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
    let Placement { corner, size, smallest_size, is_maximized } = last_place::restore(shell, data_dir, label);
    let window = WebviewWindowBuilder::new(shell, label, url)
        .title(title)
        .inner_size(size[0], size[1])
        .min_inner_size(smallest_size[0], smallest_size[1])
        .maximized(is_maximized)
        .prevent_overflow()
        .background_color(NIGHT)
        .data_directory(platform::webview_folder(data_dir))
        // WebView2 would reload on F5, print on Ctrl+P, and offer the names typed before over our own suggestions.
        .browser_accelerator_keys(false)
        .general_autofill_enabled(false)
        .on_navigation(is_our_page);
    match corner {
        Some([x, y]) => window.position(x, y).build().map(drop),
        None => window.center().build().map(drop),
    }
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) if !paths.is_empty() => {
            take_dropped_roster(window.app_handle().clone(), paths[0].clone());
        }
        WindowEvent::CloseRequested { api, .. } if window.label() == "main" => closing::on_request(window, api),
        WindowEvent::CloseRequested { .. } => last_place::save(window.app_handle()),
        // The projector alone could do nothing.
        WindowEvent::Destroyed if window.label() == "main" => window.app_handle().exit(0),
        WindowEvent::Destroyed => window.state::<KeepAwake>().set(Reason::GameIn(window.label().into()), false),
        _ => {}
    }
}

fn take_dropped_roster(shell: AppHandle, file: PathBuf) {
    thread::spawn(move || {
        shell.state::<Backend>().hold_roster(roster::load_file(&file));
        shell.emit("roster-dropped", ()).ok();
    });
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
