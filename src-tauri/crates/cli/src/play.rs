use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use bobing_app::{
    Error,
    play::{NewGame, Throws},
};
use bobing_rules::{Noted, Prizes, RuleError};

use crate::{input, open_app, output::Output};

const LIST_SEPARATORS: [char; 3] = [',', '，', '、'];

#[derive(clap::Args)]
pub struct Args {
    /// Names in seat order, with commas between
    #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
    players: String,
    /// Real throws, one a line: six faces, a prize such as erju or 二举, x for a void throw or 0 for a blank ("-" is standard input).
    /// Without it, virtual dice play to the end
    #[arg(long, value_name = "FILE")]
    throws: Option<PathBuf>,
    /// Makes the virtual dice repeatable
    #[arg(long)]
    seed: Option<u64>,
    #[command(flatten)]
    terms: TermsArgs,
    /// Prizes for yixiu, erju, sijin, sanhong and duitang
    #[arg(long, value_name = "32,16,8,4,2", value_parser = parse_pool)]
    pool: Option<Prizes>,
    /// The date of play [default: today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// A name for the game
    #[arg(long)]
    title: Option<String>,
}

#[derive(clap::Args)]
pub struct TermsArgs {
    /// xiamen, xiamen-sum or philippines [default: xiamen]
    #[arg(long)]
    pub rules: Option<String>,
    /// last-prize, extra-lap, until-crown, rounds, title-contest or ranked [default: last-prize]
    #[arg(long)]
    pub ending: Option<String>,
    /// The number of rounds under the ending `rounds`, or a cap on a title contest
    #[arg(long)]
    pub laps: Option<u32>,
    /// Any of carry, golden-duitang, six-reds, latest-title, void-skips and big-table
    #[arg(long, value_name = "A,B,…")]
    customs: Vec<String>,
}

impl TermsArgs {
    pub fn customs(&self) -> Option<Vec<String>> {
        let names = self.customs.iter().flat_map(|list| list.split(LIST_SEPARATORS)).map(str::trim);
        Some(names.filter(|name| !name.is_empty()).map(str::to_owned).collect())
    }
}

pub fn parse_pool(text: &str) -> Result<Prizes> {
    let count = |part: &str| part.trim().parse().map_err(|_| anyhow!("\"{part}\" is not a count of prizes"));
    let counts: Vec<u32> = text.split(LIST_SEPARATORS).map(count).collect::<Result<_>>()?;
    let Ok(counts) = <[u32; 5]>::try_from(counts.as_slice()) else {
        bail!("a pool has five counts, not {}", counts.len());
    };
    Ok(counts.into())
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let mut new = NewGame::with_players(args.players.split(LIST_SEPARATORS));
    (new.laps, new.customs) = (args.terms.laps, args.terms.customs());
    (new.title, new.rules, new.ending, new.pool, new.date) =
        (args.title, args.terms.rules, args.terms.ending, args.pool, args.date);

    let Some(file) = args.throws else {
        return output.game(&open_app()?.play_whole_game(new, Throws::Virtual { seed: args.seed })?);
    };
    let lines = input::lines(&file, read_throw)?;
    let throws: Vec<Noted> = lines.iter().map(|line| line.item).collect();
    let game = open_app()?.play_noted(new, &throws).map_err(|error| match throw_to_blame(&error, &throws) {
        Some(index) => anyhow!("line {}: {error}", lines[index].number),
        None => error.into(),
    })?;
    if throws.is_empty() {
        eprintln!("warning: {} is empty, so the game is stored with no throws", file.display());
    }
    output.game(&game)
}

fn read_throw(line: &str) -> Result<Noted> {
    input::unquoted(line).parse().map_err(|error| match error {
        RuleError::BadFace { .. } if !line.contains(char::is_numeric) => {
            anyhow!("{error}; a throw is six faces, a prize such as erju or 二举, 0 or x")
        }
        other => other.into(),
    })
}

fn throw_to_blame(error: &Error, throws: &[Noted]) -> Option<usize> {
    match error {
        Error::TooManyThrows { used } | Error::BlankInLastLap { used } => Some(*used),
        Error::Rule(RuleError::CarryIsOff) => {
            throws.iter().position(|noted| matches!(noted, Noted::Call(call) if call.carries().is_some()))
        }
        _ => None,
    }
}
