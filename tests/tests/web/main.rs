//! The browser edition, as `cargo xtask web` built it. Run it with `cargo xtask test web`.
#![cfg(target_os = "linux")]

mod back;
mod backups;
mod carrying;
mod counter;
mod desktop_only;
mod every_screen;
mod playing;
mod rules;
mod site;
mod storage;
mod table;
mod tabs;
