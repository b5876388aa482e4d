//! `cargo xtask <task>`: each task installs what it needs, then runs.

mod check;
mod needs;
mod package;
mod shell;
mod web;

use std::{
    env,
    process::{Command, ExitCode},
};

use anyhow::{Result, bail};

use shell::{cargo, command, run, target_dir};

const USAGE: &str = "cargo xtask <task>

  run           build the app and open it; further words go to it, such as --safe-graphics
  test          formatting, lints, types and every test; with further words, only `cargo test` with those
  web           build the browser edition into target/web
  test web      build it, and test it in browsers; further words choose tests
  lint          formatting, lints and types only
  fmt           format the Rust and the UI
  bench         measure what `run` builds against the speed and memory targets; further words choose sections
  package       build this system's installers, fully optimised; `--bundles deb,rpm,appimage` chooses some,
                and `--target windows` cross-builds the .msi
  verify WHAT   deb: play in a clean Debian; msi: install under Wine; macos: type-check for it
  screenshots   capture every screen from the real window; further words choose some
  types         regenerate what follows from the table of commands: client, wire types, permissions, reference
  throws        simulate the throws that the bowl replays
  assets        regenerate the font slices, the icons and the copy of Fluent";

const THROWS: &str = "ui/widgets/bowl/throws.json";

/// The whole workspace decides each crate's features, so `run` and `bench` share every crate that both need.
const BUILD_APP: &str = "build --release --locked --workspace --bin bobing";

fn task(name: &str, rest: &[String]) -> Result<()> {
    match name {
        "run" => open_app(rest),
        "web" => web::build(),
        "test" if is_web(rest) => web::test(&rest[1..]),
        "test" => check::test(rest),
        "lint" => check::lint(),
        "fmt" => check::format(),
        "types" => run(cargo("test --workspace --bin bobing generated").env("BOBING_WRITE_TYPES", "1")),
        "package" => package::package(rest),
        "verify" => verify(rest),
        "bench" => bench(rest),
        "screenshots" if is_web(rest) => web::build().and_then(|()| run_tool("screenshots", rest)),
        "screenshots" => run_tool("screenshots", rest),
        "throws" => run(cargo("run --profile dist -p throw-recorder --features physics --").arg(THROWS)),
        "assets" => {
            check::install_node_packages(".tooling")?;
            check::install_node_packages(".tooling/assets")?;
            run(&mut command("node .tooling/fluent.js"))?;
            run(&mut command("node .tooling/assets/fonts.js"))?;
            run(&mut command("node .tooling/assets/icons.js"))
        }
        _ => bail!("usage: {USAGE}"),
    }
}

fn is_web(words: &[String]) -> bool {
    words.first().is_some_and(|word| word == "web")
}

fn open_app(arguments: &[String]) -> Result<()> {
    needs::ensure(needs::BUILD)?;
    run(&mut cargo(BUILD_APP))?;
    run(built("release", "bobing").args(arguments))
}

/// Measures the very program that `run` opens.
fn bench(sections: &[String]) -> Result<()> {
    needs::ensure(needs::BUILD)?;
    needs::ensure(needs::WINDOW_TESTS)?;
    if sections.is_empty() || sections.iter().any(|section| section == "web") {
        web::build()?;
    }
    run(cargo(BUILD_APP).args(["--bin", "bench", "--bin", "bobing-cli", "--example", "blank"]))?;
    run(built("release", "bench").args(sections))
}

fn verify(what: &[String]) -> Result<()> {
    match what.first().map(String::as_str) {
        Some("deb") => {
            needs::ensure(needs::CLEAN_DEBIAN)?;
            run_tool("verify-deb", &[package::deb()?.display().to_string()])
        }
        Some("msi") => package::verify_msi(),
        Some("macos") => package::check_macos(),
        _ => bail!("usage: cargo xtask verify deb | msi | macos"),
    }
}

/// Runs one of the programs in `tests/src/bin` against a fresh build.
fn run_tool(name: &str, arguments: &[String]) -> Result<()> {
    needs::ensure(needs::BUILD)?;
    needs::ensure(needs::WINDOW_TESTS)?;
    run(&mut cargo("build --workspace --locked"))?;
    run(built("debug", name).args(arguments))
}

fn built(profile: &str, program: &str) -> Command {
    Command::new(target_dir().join(profile).join(program))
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
