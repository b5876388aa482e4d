use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use bobing_app::{
    Error,
    play::{NewGame, Throws},
};
use bobing_rules::{Prizes, Throw};

use crate::{input, open_app, output::Output};

const LIST_SEPARATORS: [char; 3] = [',', '，', '、'];

#[derive(clap::Args)]
pub struct Args {
    /// Names in seat order, with commas between
    #[arg(long, value_name = "A,B,…", allow_hyphen_values = true)]
    players: String,
    /// Real throws, one a line: six faces, x for a void throw or 0 for a blank ("-" is standard input).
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
    /// Caps a title contest
    #[arg(long)]
    laps: Option<u32>,
    /// A title for the game
    #[arg(long)]
    title: Option<String>,
}

#[derive(clap::Args)]
pub struct TermsArgs {
    /// xiamen, xiamen-sum or philippines [default: xiamen]
    #[arg(long)]
    pub rules: Option<String>,
    /// last-prize, extra-lap, until-crown or title-contest [default: last-prize]
    #[arg(long)]
    pub ending: Option<String>,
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
    (new.title, new.rules, new.ending, new.pool, new.date) =
        (args.title, args.terms.rules, args.terms.ending, args.pool, args.date);

    new.laps = args.laps;

    let Some(file) = args.throws else {
        return output.game(&open_app()?.play_whole_game(new, Throws::Virtual { seed: args.seed })?);
    };
    let lines = input::lines(&file, |line| input::unquoted(line).parse::<Throw>())?;
    let throws: Vec<Throw> = lines.iter().map(|line| line.item).collect();
    match open_app()?.play_whole_game(new, Throws::Real(&throws)) {
        Err(error @ (Error::TooManyThrows { used } | Error::BlankInLastLap { used })) => {
            bail!("line {}: {error}", lines[used].number)
        }
        played => output.game(&played?),
    }
}
