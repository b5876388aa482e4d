//! The browser edition: its WebAssembly, and then the files that hold it.

use std::{fs, process::Command};

use anyhow::{Result, ensure};

use crate::{
    check, needs,
    package::{cargo_for, licences},
    shell::{cargo, command, on_path, root, run, target_dir},
};

const TARGET: &str = "wasm32-unknown-unknown";
const PACKAGES: &str = "--package bobing-web --package bobing-web-extras --package bobing-web-counter";

/// What the bindings of SQLite turn on, and no statement of ours uses.
const SQLITE_UNUSED: &str = "API_ARMOR BYTECODE_VTAB COLUMN_METADATA DBPAGE_VTAB DBSTAT_VTAB FTS5 MATH_FUNCTIONS \
    OFFSET_SQL_FUNC PREUPDATE_HOOK RTREE SESSION STMTVTAB UNKNOWN_SQL_FUNCTION UNLOCK_NOTIFY";
const SQLITE_OMITTED: &str = "AUTHORIZATION COMPILEOPTION_DIAGS PROGRESS_CALLBACK TRACE UTF16 WAL";

/// Writes `target/web`.
pub fn build() -> Result<()> {
    needs::ensure(needs::WEB_BUILD)?;
    check::install_node_packages(".tooling")?;
    run(&mut cargo("build --locked --profile xtask --package xtask --features bind --bin bind"))?;
    run(&mut cargo_for_web(&format!("build {PACKAGES}"))?)?;
    bind("bobing_web", "app", "bobing_web")?;
    bind("bobing_web_extras", "extras", "bobing_web_extras")?;
    bind("bobing_web_counter", "counter", "bobing_web")?;
    fs::write(root().join("target/web-parts/licences.txt"), licences::of_crates(PACKAGES, TARGET)?)?;
    run(&mut command("node .tooling/web/build.js"))
}

/// Lints what only this target compiles, and plays the edition in browsers.
pub fn test(filter: &[String]) -> Result<()> {
    needs::ensure(needs::BUILD)?;
    needs::ensure(needs::WINDOW_TESTS)?;
    build()?;
    if filter.is_empty() {
        run(cargo_for_web(&format!("clippy {PACKAGES}"))?.args(["--", "--deny", "warnings"]))?;
    }
    run(&mut cargo("build --workspace --locked"))?;
    run(cargo("test --workspace --locked --test web").args(filter))
}

fn cargo_for_web(arguments: &str) -> Result<Command> {
    let unused = SQLITE_UNUSED.split_whitespace().map(|name| format!("-USQLITE_ENABLE_{name}"));
    let omitted = SQLITE_OMITTED.split_whitespace().map(|name| format!("SQLITE_OMIT_{name}"));
    let mut cargo = cargo_for(TARGET, &format!("{arguments} --profile wasm"))?;
    cargo.env(
        "SQLITE_WASM_RS_FLAGS",
        unused.chain(omitted).chain(["SQLITE_UNTESTABLE".into()]).collect::<Vec<_>>().join(" "),
    );
    // The system's own `ar` cannot index WebAssembly.
    ensure!(on_path("llvm-ar"), "this needs LLVM's clang and llvm-ar on the PATH");
    cargo.env("AR_wasm32_unknown_unknown", "llvm-ar");
    Ok(cargo)
}

fn bind(engine: &str, part: &str, name: &str) -> Result<()> {
    let built = target_dir().join(TARGET).join("wasm").join(engine).with_extension("wasm");
    run(Command::new(target_dir().join("xtask/bind"))
        .arg(built)
        .arg(root().join("target/web-parts").join(part))
        .arg(name))
}
