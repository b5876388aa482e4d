//! This system's own installers, made by Tauri's bundler.

use std::{
    env::{
        self,
        consts::{EXE_SUFFIX, OS},
    },
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{BUNDLE_CONFIG, PROFILE, VERSION, announce, bundle_setting, fresh_dir, licences, output_dir};
use crate::{
    check::install_node_packages,
    needs,
    shell::{cargo, command, output, root, run, target_dir},
};

const WEBVIEW_LOADER: &str = "WebView2Loader.dll";
const UNIVERSAL: &str = "universal-apple-darwin";

pub fn package(kinds: Option<&str>) -> Result<()> {
    let usual = match OS {
        "windows" => "msi",
        "macos" => "dmg",
        _ => "deb,rpm,appimage",
    };
    let programs = build()?;
    // One at a time, so that a kind that cannot be made here does not cost the others.
    let mut failed = Vec::new();
    for kind in kinds.unwrap_or(usual).split(',') {
        if let Err(error) = bundle(kind, &programs) {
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
    let (triple, programs) = if OS == "macos" {
        (UNIVERSAL.to_owned(), build_universal()?)
    } else {
        run(&mut cargo_build())?;
        (output("rustc --print host-tuple").context("rustc does not answer")?, target_dir().join(PROFILE))
    };
    let stage = fresh_dir("stage")?;
    fs::copy(programs.join(format!("bobing-cli{EXE_SUFFIX}")), stage.join(format!("bobing-cli-{triple}{EXE_SUFFIX}")))?;
    licences::write(&stage, if OS == "macos" { "aarch64-apple-darwin" } else { &triple })?;
    Ok(programs)
}

fn cargo_build() -> Command {
    cargo(&format!("build --profile {PROFILE} --locked --workspace --bin bobing --bin bobing-cli"))
}

fn build_universal() -> Result<PathBuf> {
    let targets = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
    run(command("rustup target add").args(targets))?;
    let oldest = bundle_setting("/bundle/macOS/minimumSystemVersion")?;
    for target in targets {
        run(cargo_build().args(["--target", target]).env("MACOSX_DEPLOYMENT_TARGET", &oldest))?;
    }
    let joined = target_dir().join(UNIVERSAL).join(PROFILE);
    fs::create_dir_all(&joined)?;
    for program in ["bobing", "bobing-cli"] {
        let halves = targets.map(|target| target_dir().join(target).join(PROFILE).join(program));
        run(command("lipo -create -output").arg(joined.join(program)).args(halves))?;
    }
    Ok(joined)
}

/// The bundler knows no profile but `release`, so it is given a target folder of its own with our program there.
/// Returns that target folder and the `release` folder in it.
fn stage_for_bundler(programs: &Path) -> Result<(PathBuf, PathBuf)> {
    let target = fresh_dir("bundler")?;
    let release_dir = if OS == "macos" { target.join(UNIVERSAL) } else { target.clone() }.join("release");
    fs::create_dir_all(&release_dir)?;
    let program = format!("bobing{EXE_SUFFIX}");
    fs::copy(programs.join(&program), release_dir.join(&program))?;
    // Only a build with Windows' GNU toolchain has this beside it.
    if programs.join(WEBVIEW_LOADER).exists() {
        fs::copy(programs.join(WEBVIEW_LOADER), release_dir.join(WEBVIEW_LOADER))?;
    }
    Ok((target, release_dir))
}

pub fn bundle(kind: &str, programs: &Path) -> Result<Vec<PathBuf>> {
    let (target, release_dir) = stage_for_bundler(programs)?;
    let mut bundler = command("node .tooling/assets/node_modules/@tauri-apps/cli/tauri.js bundle --ci --bundles");
    bundler.args([kind, "--config"]).arg(root().join(BUNDLE_CONFIG)).env("CARGO_TARGET_DIR", target);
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
