//! A Tauri window with next to nothing in it: the floor that `cargo xtask bench` measures against.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/blank/tauri.conf.json"))
}
