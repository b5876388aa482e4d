use std::path::{Path, PathBuf};

use anyhow::Result;
use bobing_app::camel::race_odds;
use bobing_camel_up::{Camel, Layout, LegOdds, Position};
use serde_json::{Map, Value, json};

use crate::{input, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give each racer's exact chances in this leg
    Leg {
        /// One position a line, as JSON; - is standard input
        file: PathBuf,
    },
    /// Estimate who wins and who loses the whole race
    Race {
        /// One position a line, as JSON; - is standard input
        file: PathBuf,
        #[arg(long, default_value_t = 1_000_000)]
        races: u64,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn positions(file: &Path) -> Result<Vec<Position>> {
    input::json_lines(file, |layout: Layout| Position::try_from(layout))
}

pub fn run(command: Command, output: Output) -> Result<()> {
    match command {
        Command::Leg { file } => positions(&file)?.iter().try_for_each(|position| leg(&position.leg(), output)),
        Command::Race { file, races, seed } => positions(&file)?.iter().try_for_each(|position| {
            let odds = race_odds(position, races, seed)?;
            output.print(&odds, || {
                let rows = table(&["wins", "loses"], |racer| vec![odds.winner[&racer], odds.loser[&racer]]);
                format!(
                    "{rows}Estimated from {races} races, within {:.2} points 95 times in 100.\n",
                    odds.margin * 100.0
                )
            })
        }),
    }
}

fn leg(odds: &LegOdds, output: Output) -> Result<()> {
    let place = |place| -> Map<String, Value> {
        Camel::racers().map(|racer| (racer.to_string(), odds.fraction(racer, place).into())).collect()
    };
    output.print(&json!({ "first": place(0), "second": place(1), "last": place(4) }), || {
        let chances = |racer| odds.counts(racer).map(|count| f64::from(count) / f64::from(odds.total())).into();
        table(&["first", "second", "third", "fourth", "last"], chances)
    })
}

fn table(headings: &[&str], chances: impl Fn(Camel) -> Vec<f64>) -> String {
    let cells = |racer| chances(racer).iter().map(|chance| format!("{:>8.2}%", chance * 100.0)).collect::<String>();
    let rows: String = Camel::racers().map(|racer| format!("{racer:<7}{}\n", cells(racer))).collect();
    format!("{:7}{}\n{rows}", "", headings.iter().map(|heading| format!("{heading:>9}")).collect::<String>())
}
