//! This system's own installers, made by Tauri's bundler.

use std::{
    env::{
        self,
        consts::{EXE_SUFFIX, OS},
    },
    fs,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{BUNDLE_CONFIG, VERSION, announce, fresh_dir, licences, output_dir};
use crate::{
    check::install_node_packages,
    needs,
    shell::{cargo, command, output, root, run, target_dir},
};

const BUILD: &str = "build --release --locked --workspace --bin bobing --bin bobing-cli";
const UNIVERSAL: &str = "universal-apple-darwin";

pub fn package(kinds: Option<&str>) -> Result<()> {
    let usual = match OS {
        "windows" => "msi",
        "macos" => "dmg",
        _ => "deb,rpm,appimage",
    };
    let release_dir = build()?;
    // One at a time, so that a kind that cannot be made here does not cost the others.
    let mut failed = Vec::new();
    for kind in kinds.unwrap_or(usual).split(',') {
        if let Err(error) = bundle(kind, &release_dir) {
            eprintln!("{error:#}");
            failed.push(kind);
        }
    }
    ensure!(
        failed.is_empty(),
        "Not built: {}. The bundler downloads its tools for an AppImage or an .msi, so those need the internet.",
        failed.join(", ")
    );
    Ok(())
}

/// Builds both programs, stages what goes in beside the window's, and returns the folder that they are in.
pub fn build() -> Result<PathBuf> {
    needs::ensure(needs::BUILD)?;
    install_node_packages(".tooling/assets")?;
    let (triple, release_dir) = if OS == "macos" {
        (UNIVERSAL.to_owned(), build_universal()?)
    } else {
        run(&mut cargo(BUILD))?;
        (output("rustc --print host-tuple").context("rustc does not answer")?, target_dir().join("release"))
    };
    let stage = fresh_dir("stage")?;
    fs::copy(
        release_dir.join(format!("bobing-cli{EXE_SUFFIX}")),
        stage.join(format!("bobing-cli-{triple}{EXE_SUFFIX}")),
    )?;
    licences::write(&stage, if OS == "macos" { "aarch64-apple-darwin" } else { &triple })?;
    Ok(release_dir)
}

fn build_universal() -> Result<PathBuf> {
    let targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
    run(command("rustup target add").args(targets))?;
    for target in targets {
        run(cargo(BUILD).args(["--target", target]).env("MACOSX_DEPLOYMENT_TARGET", "11.0"))?;
    }
    let joined = target_dir().join(UNIVERSAL).join("release");
    fs::create_dir_all(&joined)?;
    for program in ["bobing", "bobing-cli"] {
        let halves = targets.map(|target| target_dir().join(target).join("release").join(program));
        run(command("lipo -create -output").arg(joined.join(program)).args(halves))?;
    }
    Ok(joined)
}

pub fn bundle(kind: &str, release_dir: &std::path::Path) -> Result<Vec<PathBuf>> {
    let mut bundler = command("node .tooling/assets/node_modules/@tauri-apps/cli/tauri.js bundle --ci --bundles");
    bundler.args([kind, "--config"]).arg(root().join(BUNDLE_CONFIG));
    if OS == "macos" {
        bundler.args(["--target", UNIVERSAL]);
    }
    if let Ok(thumbprint) = env::var("WINDOWS_CERTIFICATE_THUMBPRINT") {
        let signing =
            json!({ "certificateThumbprint": thumbprint, "timestampUrl": env::var("WINDOWS_TIMESTAMP_URL").ok() });
        bundler.args(["--config", &json!({ "bundle": { "windows": signing } }).to_string()]);
    }
    run(&mut bundler)?;

    let mut installers = Vec::new();
    for entry in fs::read_dir(release_dir.join("bundle").join(kind))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.contains(VERSION) && name.ends_with(&format!(".{kind}")) {
            let installer = output_dir().join(entry.file_name());
            fs::copy(entry.path(), &installer)?;
            announce(&installer)?;
            installers.push(installer);
        }
    }
    Ok(installers)
}
