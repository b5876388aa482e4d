use anyhow::Result;
use bobing_app::odds::{self, OddsQuery, SimulationQuery};
use bobing_rules::Prizes;
use indicatif::ProgressBar;
use serde_json::json;

use crate::{
    output::Output,
    play::{TermsArgs, parse_pool},
};

#[derive(clap::Args)]
pub struct OddsArgs {
    #[arg(long)]
    players: usize,
    /// Prizes left of yixiu, erju, sijin, sanhong and duitang [default: 32,16,8,4,2]
    #[arg(long, value_name = "0,0,2,0,1", value_parser = parse_pool)]
    left: Option<Prizes>,
    /// The throw to beat
    #[arg(long, value_name = "DICE")]
    crown: Option<String>,
    /// The seat that holds the title, from 0 [default: 0]
    #[arg(long, value_name = "SEAT", requires = "crown")]
    holder: Option<usize>,
    /// The seat that throws next, from 0 [default: 0]
    #[arg(long, value_name = "SEAT")]
    next: Option<usize>,
    #[command(flatten)]
    terms: TermsArgs,
}

#[derive(clap::Args)]
pub struct SimulateArgs {
    #[arg(long)]
    games: u64,
    #[arg(long)]
    players: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Prizes for yixiu, erju, sijin, sanhong and duitang
    #[arg(long, value_name = "32,16,8,4,2", value_parser = parse_pool)]
    pool: Option<Prizes>,
    #[command(flatten)]
    terms: TermsArgs,
}

fn percent(chance: f64) -> String {
    format!("{:.4}%", chance * 100.0)
}

pub fn odds(args: OddsArgs, output: Output) -> Result<()> {
    let mut query = OddsQuery::default();
    (query.players, query.left, query.crown, query.holder, query.next) =
        (args.players, args.left, args.crown, args.holder, args.next);
    (query.laps, query.customs) = (args.terms.laps, args.terms.customs());
    (query.rules, query.ending) = (args.terms.rules, args.terms.ending);
    let odds = odds::odds(&query)?;
    output.print(&odds, || {
        let lengths = [("Throws", odds.rolls), ("Rounds", odds.rounds)].map(|(unit, length)| {
            format!(
                "{unit} to go: {:.3} on average (median {}, P90 {}, P99 {})",
                length.mean, length.median, length.p90, length.p99
            )
        });
        let title = match odds.crown_stands.zip(odds.holder_wins) {
            Some((stands, wins)) => {
                format!("The title stands: {}; its holder wins: {}", percent(stands), percent(wins))
            }
            None => format!("The title stays vacant: {}", percent(odds.vacant_chance)),
        };
        let seats = odds.title_chances.iter().zip(&odds.expected_prizes).enumerate();
        let seats = seats.map(|(seat, (&title, prizes))| {
            format!("Seat {seat:>2}: title {}, {prizes:.3} more prizes", percent(title))
        });
        lengths
            .into_iter()
            .chain([title])
            .chain((odds.prizes_left > 0.0).then(|| format!("Prizes left at the end: {:.3}", odds.prizes_left)))
            .chain(seats)
            .chain(odds.simulated_games.map(|games| format!("These are estimates from {games} simulated games.")))
            .collect::<Vec<_>>()
            .join("\n")
    })
}

pub fn simulate(args: SimulateArgs, output: Output) -> Result<()> {
    let mut query = SimulationQuery::default();
    (query.games, query.players, query.seed, query.pool) = (args.games, args.players, args.seed, args.pool);
    (query.laps, query.customs) = (args.terms.laps, args.terms.customs());
    (query.rules, query.ending) = (args.terms.rules, args.terms.ending);
    let bar = ProgressBar::new(query.games);
    let result = odds::simulate(&query, |games| {
        bar.inc(games);
        true
    });
    bar.finish_and_clear();
    let result = result?;
    output.print(
        &json!({ "games": result.games, "meanRolls": result.mean_rolls, "vacantRate": result.vacant_rate }),
        || {
            format!(
                "{} games: {:.3} throws on average, title vacant in {}",
                result.games,
                result.mean_rolls,
                percent(result.vacant_rate)
            )
        },
    )
}
