use std::path::Path;

use anyhow::{Context, Result};
use bobing_rules::{Dice, RuleError, RuleSet};
use serde_json::json;

use crate::{input, output::Output};

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, default_value = "xiamen")]
    rules: RuleSet,
    /// Throws such as 444411 or 4 4 4 4 1 1; without any, one throw per line of input
    dice: Vec<String>,
}

pub fn run(Args { rules, dice }: Args, output: Output) -> Result<()> {
    let throws: Vec<Dice> = if dice.is_empty() || dice == ["-"] {
        let lines = input::lines(Path::new("-"), |line| input::unquoted(line).parse::<Dice>())?;
        lines.into_iter().map(|line| line.item).collect()
    } else {
        from_arguments(&dice)?
    };
    for dice in throws {
        let rank = rules.rank(dice);
        let (level, reward) = (rank.level(), rules.reward(rank.level()));
        output.print(&json!({ "dice": dice, "level": level, "tier": reward, "tiebreak": rank.tiebreak() }), || {
            let name = rules.level_name(level).unwrap_or_default();
            let wins = reward.map_or("no prize".to_owned(), |reward| format!("plays for {}", reward.key()));
            let tiebreak = Some(rank.tiebreak()).filter(|steps| !steps.is_empty());
            let tiebreak = tiebreak.map(|steps| format!(", tie-break {steps:?}")).unwrap_or_default();
            format!("{dice}  {name} (level {}{tiebreak}): {wins}", level.0)
        })?;
    }
    Ok(())
}

/// The shell splits `4 4 4 4 1 1` into six arguments, so join them until they make a throw.
fn from_arguments(arguments: &[String]) -> Result<Vec<Dice>> {
    let mut throws = Vec::new();
    let mut pending: Vec<&str> = Vec::new();
    for (index, argument) in arguments.iter().enumerate() {
        pending.push(argument);
        let text = pending.join(" ");
        let more_pieces = arguments.get(index + 1).is_some_and(|next| next.parse::<Dice>().is_err());
        match text.parse::<Dice>() {
            Err(RuleError::DiceCount { found: ..6 }) if more_pieces => {}
            parsed => {
                throws.push(parsed.with_context(|| format!("\"{text}\""))?);
                pending.clear();
            }
        }
    }
    Ok(throws)
}
