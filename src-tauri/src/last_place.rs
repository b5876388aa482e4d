//! The window-state plugin stores where each window was. It would restore any size on any screen, so we read its file.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use tauri::{AppHandle, Monitor, PhysicalPosition, PhysicalSize, Wry, plugin::TauriPlugin};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

use crate::placement::{self, Area, LastPlace, Placement, Screen};

const KEPT: StateFlags = StateFlags::SIZE.union(StateFlags::POSITION).union(StateFlags::MAXIMIZED);

#[derive(Deserialize)]
struct Stored {
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    maximized: bool,
}

fn file(data_dir: &Path) -> PathBuf {
    data_dir.join("window.json")
}

/// Saves the windows' sizes and places on leaving.
pub fn plugin(data_dir: &Path) -> TauriPlugin<Wry> {
    tauri_plugin_window_state::Builder::new()
        .with_filename(file(data_dir).to_string_lossy())
        .with_state_flags(KEPT)
        .skip_initial_state("main")
        .skip_initial_state("projector")
        .build()
}

/// For a window that may open again before the app ends. Off the main thread it could deadlock.
pub fn save(shell: &AppHandle) {
    shell.save_window_state(KEPT).ok();
}

pub fn restore(shell: &AppHandle, data_dir: &Path, label: &str) -> Placement {
    let main = shell.primary_monitor().ok().flatten();
    let all = shell.available_monitors().unwrap_or_default();
    let screens: Vec<Screen> = main.iter().chain(&all).map(screen).collect();
    placement::place(read(data_dir, label), &screens)
}

fn read(data_dir: &Path, label: &str) -> Option<LastPlace> {
    let mut windows: HashMap<String, Stored> = serde_json::from_slice(&fs::read(file(data_dir)).ok()?).ok()?;
    let Stored { x, y, width, height, maximized } = windows.remove(label)?;
    Some(LastPlace { area: Area { corner: [x, y], size: [width, height] }, is_maximized: maximized })
}

fn screen(monitor: &Monitor) -> Screen {
    let area = |corner: PhysicalPosition<i32>, size: PhysicalSize<u32>| Area {
        corner: [corner.x.into(), corner.y.into()],
        size: [size.width.into(), size.height.into()],
    };
    let usable = monitor.work_area();
    Screen {
        whole: area(*monitor.position(), *monitor.size()),
        usable: area(usable.position, usable.size),
        scale: monitor.scale_factor(),
    }
}
