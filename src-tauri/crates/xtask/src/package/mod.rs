//! Installers, which all end up in `target/package`.

mod cross;
mod host;
pub mod licences;
mod verify_msi;
mod windows;
mod wine;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::shell::root;
pub use cross::{cargo_for, check_macos};
pub use verify_msi::verify_msi;

/// The Cargo profile of all that ships, and so the name of the folder that it is built in.
const PROFILE: &str = "dist";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const BUNDLE_CONFIG: &str = "src-tauri/bundle/bundle.conf.json";

pub fn package(arguments: &[String]) -> Result<()> {
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => host::package(None),
        ["--bundles", kinds] => host::package(Some(kinds)),
        ["--target", "windows"] if cfg!(windows) => host::package(None),
        ["--target", "windows"] => windows::package().map(drop),
        _ => bail!("usage: cargo xtask package [--bundles deb,rpm,appimage | --target windows]"),
    }
}

/// Builds the .deb and returns it.
pub fn deb() -> Result<PathBuf> {
    host::bundle("deb", &host::build()?)?.pop().context("the bundler made no .deb")
}

/// Under the project itself, because the bundle configuration names it.
fn output_dir() -> PathBuf {
    root().join("target").join("package")
}

fn fresh_dir(name: &str) -> Result<PathBuf> {
    let dir = output_dir().join(name);
    if dir.exists() {
        fs::remove_dir_all(&dir)?;
    }
    fs::create_dir_all(&dir)?;
    Ok(dir)
}

/// A text in the bundle configuration, by its JSON pointer.
fn bundle_setting(pointer: &str) -> Result<String> {
    let config: Value = serde_json::from_slice(&fs::read(root().join(BUNDLE_CONFIG))?)?;
    let setting = config.pointer(pointer).and_then(Value::as_str);
    Ok(setting.with_context(|| format!("{BUNDLE_CONFIG} has no {pointer}"))?.to_owned())
}

fn announce(installer: &Path) -> Result<()> {
    println!("{}  {:.1} MB", installer.display(), installer.metadata()?.len() as f64 / 1e6);
    Ok(())
}
