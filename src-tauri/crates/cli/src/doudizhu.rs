use std::path::PathBuf;

use anyhow::Result;
use bobing_doudizhu::Facts;
use serde_json::json;

use crate::{input, output::Output};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Score finished hands
    Score {
        /// One hand a line, as JSON; - is standard input
        file: PathBuf,
    },
}

pub fn run(Command::Score { file }: Command, output: Output) -> Result<()> {
    for scored in input::json_lines(&file, |facts: Facts| facts.score())? {
        output.print(
            &json!({ "multiplier": scored.multiplier, "spring": scored.spring, "scores": scored.scores }),
            || {
                let factors: Vec<String> =
                    scored.factors.iter().map(|factor| format!("{} ×{}", factor.reason, factor.times)).collect();
                let [landlord, a, b] = scored.scores;
                format!(
                    "landlord {landlord:+}, farmers {a:+} and {b:+}  (base {}, {})",
                    scored.base,
                    factors.join(", ")
                )
            },
        )?;
    }
    Ok(())
}
