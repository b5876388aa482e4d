use anyhow::Result;
use bobing_app::{history::HistoryQuery, play::Game};
use bobing_roster::text::isolate;

use crate::{
    open_app,
    output::{self, Output},
};

#[derive(clap::Args)]
pub struct Args {
    /// Only games of this year
    #[arg(long)]
    year: Option<u16>,
    /// Only games that this person played in
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Games per page [default: 50]
    #[arg(long)]
    limit: Option<u32>,
    /// Go on from where an earlier page ended
    #[arg(long)]
    cursor: Option<String>,
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let mut query = HistoryQuery::default();
    (query.year, query.player, query.limit, query.cursor) = (args.year, args.player, args.limit, args.cursor);
    let page = open_app()?.history(&query)?;
    output.print(&page, || {
        let mut lines: Vec<String> = page.games.iter().map(summary).collect();
        lines.push(format!("{} of {} games", page.games.len(), page.total));
        lines.extend(page.next_cursor.as_ref().map(|cursor| format!("For more, add --cursor {cursor}")));
        lines.join("\n")
    })
}

fn summary(game: &Game) -> String {
    let title = game.title.as_ref().map(|title| format!("{}; ", isolate(title))).unwrap_or_default();
    let players = if game.unknown.players { "unknown".to_owned() } else { game.players.len().to_string() };
    let (date, holder) = (if game.year_only { &game.played_on[..4] } else { &game.played_on }, output::holder(game));
    format!("{date:<10}  {}  {:<8}  {title}{players} players; zhuangyuan: {holder}", game.id, game.status.key())
}
