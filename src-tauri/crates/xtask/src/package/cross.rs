//! Compiling for another system.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

use crate::shell::{cargo, command, on_path, output, program, run, target_dir};

const SOURCE: &str = "lib/rustlib/src";

/// A cargo command for `target`. Where rustup cannot fetch that target's standard library,
/// it is built from source.
pub fn cargo_for(target: &str, arguments: &str) -> Result<Command> {
    let sysroot = PathBuf::from(output("rustc --print sysroot").context("rustc does not answer")?);
    let arguments = format!("{arguments} --locked --target {target}");
    if sysroot.join("lib/rustlib").join(target).exists() || output(&format!("rustup target add {target}")).is_some() {
        return Ok(cargo(&arguments));
    }
    eprintln!("rustup has no standard library for {target}, so it is built from source.");
    let toolchain = if sysroot.join(SOURCE).exists() { sysroot } else { toolchain_with_source(&sysroot)? };
    // rustup's `cargo` sets LD_LIBRARY_PATH, which leads a copied rustc back to the toolchain that has no source.
    let mut build = program(toolchain.join("bin/cargo"));
    build.env_remove("LD_LIBRARY_PATH").env("RUSTC", toolchain.join("bin/rustc")).env("RUSTC_BOOTSTRAP", "1");
    build.args(arguments.split(' ')).arg("-Zbuild-std");
    Ok(build)
}

/// A copy of the toolchain with conda-forge's `rust-src` in it; the real one is left alone.
fn toolchain_with_source(sysroot: &Path) -> Result<PathBuf> {
    let about = output("rustc --version").unwrap_or_default();
    let version = about.split(' ').nth(1).context("rustc gives no version")?;
    let copy = target_dir().join(format!("toolchain-{version}"));
    if !copy.join(SOURCE).exists() {
        ensure!(
            on_path("micromamba"),
            "this needs `rustup component add rust-src`, or micromamba to fetch it from conda-forge"
        );
        run(command("micromamba create --yes --quiet --no-deps --channel conda-forge --prefix")
            .arg(&copy)
            .arg(format!("rust-src={version}")))?;
    }
    if !copy.join("bin/rustc").exists() {
        run(command("cp -R").args([sysroot.join("lib"), sysroot.join("bin"), copy.clone()]))?;
    }
    Ok(copy)
}

/// Type-checks the shell for macOS. Nothing is linked, so Apple's C tools are stood in for by `true`.
pub fn check_macos() -> Result<()> {
    let mut check = cargo_for("aarch64-apple-darwin", "check --package bobing")?;
    run(check.envs([("DOCS_RS", "1"), ("CC_aarch64_apple_darwin", "true"), ("AR_aarch64_apple_darwin", "true")]))
}
