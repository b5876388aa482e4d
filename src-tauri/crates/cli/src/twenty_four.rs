use anyhow::Result;
use bobing_twenty_four::{Draft, Hand, solve};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out and score an expression
    Check {
        #[arg(allow_hyphen_values = true)]
        expression: String,
        /// The cards held, such as 3,3,8,8,1
        #[arg(long)]
        hand: Hand,
    },
    /// Find the best-scoring way to make 24
    Solve {
        /// Two to five numbers from 1 to 13
        #[arg(required = true)]
        cards: Vec<String>,
        /// Use every card
        #[arg(long)]
        all_cards: bool,
    },
}

pub fn run(command: Command, output: Output) -> Result<()> {
    match command {
        Command::Check { expression, hand } => {
            let draft = Draft::read(&expression, &hand)?;
            let verdict = draft.verdict()?;
            let (value, score) = (&verdict.value, verdict.score.total);
            output.print(&json!({ "value": value, "correct": verdict.correct, "score": score }), || {
                match verdict.correct {
                    true => format!("{draft} = 24, for {score} points"),
                    false => format!("{draft} = {value}, not 24"),
                }
            })
        }
        Command::Solve { cards, all_cards } => {
            let best = solve(&cards.join(" ").parse()?, all_cards);
            output.print(&json!({ "best": best }), || match &best {
                Some(best) => format!("{} = 24, for {} points", best.expression, best.score),
                None => "These cards cannot make 24.".to_owned(),
            })
        }
    }
}
