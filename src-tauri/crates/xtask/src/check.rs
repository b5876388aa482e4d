//! Formatting, lints, types and tests.

use std::fs;

use anyhow::Result;

use crate::{
    needs,
    shell::{cargo, command, output, root, run},
};

const PRETTIER: &str = "node .tooling/node_modules/prettier/bin/prettier.cjs --config .tooling/prettier.json \
    --ignore-path .gitignore --ignore-path .tooling/prettier.ignore --log-level warn \
    {ui,tests,.tooling,src-tauri/crates/web}/**/*.{js,css}";

pub fn test(filter: &[String]) -> Result<()> {
    needs::ensure(needs::WINDOW_TESTS)?;
    if filter.is_empty() {
        lint()?;
    } else {
        prepare()?;
    }
    // The tests in `tests/` start the programs that this builds.
    run(&mut cargo("build --workspace --locked"))?;
    run(cargo("test --workspace --locked").args(filter))
}

pub fn lint() -> Result<()> {
    prepare()?;
    run(&mut cargo("fmt --all --check"))?;
    run(command(PRETTIER).arg("--check"))?;
    run(&mut command(
        "node .tooling/node_modules/eslint/bin/eslint.js --config .tooling/eslint.config.js --max-warnings 0 .",
    ))?;
    run(&mut command("node --test --test-reporter=dot .tooling/lint/rules.test.js"))?;
    run(&mut command("node .tooling/node_modules/typescript/bin/tsc --project .tooling --checkJs --strict"))?;
    run(&mut cargo("clippy --workspace --all-targets --all-features --locked -- --deny warnings"))
}

pub fn format() -> Result<()> {
    prepare()?;
    run(&mut cargo("fmt --all"))?;
    run(command(PRETTIER).arg("--write"))
}

fn prepare() -> Result<()> {
    needs::ensure(needs::BUILD)?;
    if output("cargo fmt --version").and(output("cargo clippy --version")).is_none() {
        run(&mut command("rustup component add rustfmt clippy"))?;
    }
    install_node_packages(".tooling")
}

/// Runs `npm ci` in `folder` unless its lock file is the one last installed.
pub fn install_node_packages(folder: &str) -> Result<()> {
    needs::ensure_node()?;
    let folder = root().join(folder);
    let (lock, installed) = (folder.join("package-lock.json"), folder.join("node_modules/.installed-lock"));
    if fs::read(&installed).ok() != Some(fs::read(&lock)?) {
        run(command("npm ci --no-audit --no-fund").current_dir(&folder))?;
        fs::copy(lock, installed)?;
    }
    Ok(())
}
