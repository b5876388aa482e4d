//! `cargo xtask <task>`: each task installs what it needs, then runs.

mod check;
mod needs;
mod package;
mod shell;

use std::{
    env,
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};

use shell::{cargo, command, run, target_dir};

const USAGE: &str = "cargo xtask <task>

  run           open the app
  test          formatting, lints, types and every test; with further words, only `cargo test` with those
  lint          formatting, lints and types only
  fmt           format the Rust and the UI
  bench         measure against the speed and memory targets; further words choose sections
  package       build this system's installers; `--target windows` cross-builds the .msi
  verify WHAT   deb: play in a clean Debian; msi: install under Wine; macos: type-check for it
  screenshots   capture every screen from the real window; further words choose some
  types         regenerate the UI's wire types from the Rust types
  throws        simulate the throws that the bowl replays
  assets        regenerate the font slices and the icons";

fn task(name: &str, rest: &[String]) -> Result<()> {
    match name {
        "run" => {
            needs::ensure(needs::BUILD)?;
            run(cargo("run --release --locked --package bobing --").args(rest))
        }
        "test" => check::test(rest),
        "lint" => check::lint(),
        "fmt" => check::format(),
        "types" => run(cargo("test --workspace --test app wire_types").env("BOBING_WRITE_TYPES", "1")),
        "package" => package::package(rest),
        "verify" => verify(rest),
        "bench" => run_tool("bench", "release", rest),
        "screenshots" => run_tool("screenshots", "debug", rest),
        "throws" => run(&mut cargo("run --release -p throw-recorder --features physics -- ui/bowl/throws.json")),
        "assets" => {
            check::install_node_packages(".tooling/assets")?;
            run(&mut command("node .tooling/assets/fonts.js"))?;
            run(&mut command("node .tooling/assets/icons.js"))
        }
        _ => bail!("usage: {USAGE}"),
    }
}

fn verify(what: &[String]) -> Result<()> {
    match what.first().map(String::as_str) {
        Some("deb") => {
            needs::ensure(needs::CLEAN_DEBIAN)?;
            run_tool("verify-deb", "debug", &[package::deb()?.display().to_string()])
        }
        Some("msi") => package::verify_msi(),
        Some("macos") => package::check_macos(),
        _ => bail!("usage: cargo xtask verify deb | msi | macos"),
    }
}

/// Runs one of the programs in `tests/src/bin` against a fresh build.
fn run_tool(name: &str, profile: &str, arguments: &[String]) -> Result<()> {
    needs::ensure(needs::BUILD)?;
    needs::ensure(needs::WINDOW_TESTS)?;
    run(cargo("build --workspace --locked")
        .args((profile == "release").then_some(["--release", "--bins", "--examples"]).into_iter().flatten()))?;
    run(Command::new(target_dir().join(profile).join(name)).args(arguments))
}

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (name, rest) = arguments.split_first().map_or(("", &[][..]), |(name, rest)| (name.as_str(), rest));
    match task(name, rest) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
