//! `bobing-cli`: arguments in, text or JSON out. What it does lives in the app crate.

mod call;
mod camel;
mod doudizhu;
mod history;
mod input;
mod judge;
mod keep;
mod merge;
mod odds;
mod output;
mod play;
mod roster;
mod twenty_four;

use std::{io, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use bobing_app::{App, Error};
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
    /// Write a game's settlement as HTML, xlsx or CSV
    Settle(keep::SettleArgs),
    /// Write a copy of the history
    Backup { file: PathBuf },
    /// Add the games in a copy to the history
    Merge { file: PathBuf },
    /// Work out the odds of a position
    Odds(odds::OddsArgs),
    /// Play many games of fair dice, on all cores
    Simulate(odds::SimulateArgs),
    /// Read a list of people
    Roster(roster::Args),
    /// Work out the odds at a Camel Up board
    #[command(subcommand)]
    Camel(camel::Command),
    /// Keep score for Dou Dizhu
    #[command(subcommand)]
    Doudizhu(doudizhu::Command),
    /// Check and solve hands of the 24-point game
    #[command(subcommand, name = "24")]
    TwentyFour(twenty_four::Command),
    /// Run any command that needs no window, with JSON in and out
    Call(call::Args),
    /// List the automatic backups, the latest made first
    Backups,
    /// Put an automatic backup in the history's place, keeping the present history as another backup
    Restore {
        /// Its name, or the number that begins it, as `backups` lists them
        backup: String,
    },
    /// Set a damaged history aside, if any is left, and restore the newest good backup
    Recover {
        /// Start with an empty history instead
        #[arg(long)]
        empty: bool,
    },
}

fn open_app() -> Result<App> {
    let dir = bobing_app::data_dir();
    let app = App::open(&dir).with_context(|| format!("cannot open the history in {}", dir.display()))?;
    if let Some(reason) = app.cannot_save() {
        eprintln!("warning: the history is open for reading only: {}", keep::in_short(&reason));
    }
    warn_of_failed_backups(&app);
    Ok(app)
}

fn warn_of_failed_backups(app: &App) {
    app.subscribe(|change| {
        if let Some(error) = &change.backup_failure {
            eprintln!("warning: the change is stored, but the automatic backup failed: {error}");
        }
    });
}

fn run(cli: Cli) -> Result<()> {
    let output = Output { json: cli.json };
    match cli.command {
        Command::Judge(args) => judge::run(args, output),
        Command::Play(args) => play::run(args, output),
        Command::Show { id } => output.game(&open_app()?.game(&id)?),
        Command::History(args) => history::run(args, output),
        Command::Settle(args) => keep::settle(args, output),
        Command::Backup { file } => keep::backup(&file, output),
        Command::Merge { file } => merge::run(&file, output),
        Command::Odds(args) => odds::odds(args, output),
        Command::Simulate(args) => odds::simulate(args, output),
        Command::Roster(args) => roster::run(args, output),
        Command::Camel(command) => camel::run(command, output),
        Command::Doudizhu(command) => doudizhu::run(command, output),
        Command::TwentyFour(command) => twenty_four::run(command, output),
        Command::Call(args) => call::run(args),
        Command::Backups => keep::backups(output),
        Command::Restore { backup } => keep::restore(&backup, output),
        Command::Recover { empty } => keep::recover(empty, output),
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
            if let Some(Error::Damaged { .. }) = error.downcast_ref() {
                eprintln!("`bobing-cli recover` sets it aside and restores the newest good backup");
            }
            ExitCode::FAILURE
        }
    }
}
