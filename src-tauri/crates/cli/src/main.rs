//! `bobing-cli`: arguments in, text or JSON out. What it does lives in the app crate.

mod history;
mod input;
mod judge;
mod output;
mod play;

use std::{io, process::ExitCode};

use anyhow::{Context, Result};
use bobing_app::App;
use clap::{Parser, Subcommand};

use output::Output;

/// Bobing (博饼) on the command line. It shares its history with the window;
/// BOBING_DATA_DIR names another folder for it.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// Print JSON, one line per result
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Say what throws are worth
    Judge(judge::Args),
    /// Play a game and store it
    Play(play::Args),
    /// Show a stored game
    Show { id: String },
    /// List stored games, newest first
    History(history::Args),
}

fn open_app() -> Result<App> {
    let dir = bobing_app::data_dir();
    App::open(&dir).with_context(|| format!("cannot open the history in {}", dir.display()))
}

fn run(cli: Cli) -> Result<()> {
    let output = Output { json: cli.json };
    match cli.command {
        Command::Judge(args) => judge::run(args, output),
        Command::Play(args) => play::run(args, output),
        Command::Show { id } => output.game(&open_app()?.game(&id)?),
        Command::History(args) => history::run(args, output),
    }
}

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(error) if error.downcast_ref().is_some_and(|e: &io::Error| e.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
