//! The Windows programs and their .msi, built on Linux with mingw-w64 and wixl.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};

use super::{PROFILE, VERSION, announce, bundle_setting, cross, fresh_dir, licences, output_dir};
use crate::{
    needs,
    shell::{command, root, run, target_dir},
};

const TARGET: &str = "x86_64-pc-windows-gnu";
pub const STAGE: &str = "stage-windows";

pub fn package() -> Result<PathBuf> {
    needs::ensure(needs::WINDOWS_BUILD)?;
    run(cross::cargo_for(TARGET, "build --package bobing --package bobing-cli")?.args(["--profile", PROFILE]))?;

    let stage = fresh_dir(STAGE)?;
    for file in ["bobing.exe", "bobing-cli.exe", "WebView2Loader.dll"] {
        fs::copy(target_dir().join(TARGET).join(PROFILE).join(file), stage.join(file)).context(file)?;
    }
    fs::copy(root().join("LICENSE"), stage.join("LICENSE.txt"))?;
    fs::copy(root().join("icons/icon.ico"), stage.join("icon.ico"))?;
    licences::write(&stage, TARGET)?;

    let installer = output_dir().join(format!("Bobing_{VERSION}_x64_cross.msi"));
    pack(VERSION, &installer)?;
    announce(&installer)?;
    Ok(installer)
}

/// Packs the staged files under a version number.
pub fn pack(version: &str, installer: &Path) -> Result<()> {
    let stage = output_dir().join(STAGE);
    let mut wixl = command("wixl --arch x64 --output");
    wixl.arg(installer).current_dir(&stage).arg(root().join("src-tauri/bundle/windows/cross.wxs"));
    for (name, value) in [
        ("Version", version),
        ("UpgradeCode", &bundle_setting("/bundle/windows/wix/upgradeCode")?),
        ("Publisher", &bundle_setting("/bundle/publisher")?),
    ] {
        wixl.args(["--define", &format!("{name}={value}")]);
    }
    run(&mut wixl)?;

    // wixl writes code page 1252, which has no Chinese, so the launcher is renamed afterwards.
    fs::write(stage.join("_ForceCodepage.idt"), "\r\n\r\n936\t_ForceCodepage\r\n")?;
    run(command("msibuild").arg(installer).args(["-i", "_ForceCodepage.idt"]).current_dir(&stage))?;
    let rename = "UPDATE `Shortcut` SET `Name` = 'Bobing|博饼 Bobing' WHERE `Shortcut` = 'Launcher'";
    run(command("msibuild").arg(installer).args(["-q", rename]).env("LC_ALL", "C.UTF-8"))
}
