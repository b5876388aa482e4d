use askama::Template;
use bobing_rules::{Prizes, Tier};

use super::{
    page::{self, Champion, Paper},
    spreadsheet::{Cell, Sheet},
    words::Words,
};
use crate::{Result, play::Game};

#[derive(Template)]
#[template(path = "settlement.html")]
struct Settlement<'a> {
    words: &'a Words,
    title: String,
    date: String,
    rules: String,
    champion: Option<Champion>,
    tiers: Vec<String>,
    players: Vec<Line>,
    /// What was given, and what was left.
    totals: [Line; 2],
    notes: String,
}

struct Line {
    name: String,
    holds_title: bool,
    /// Largest tier first.
    counts: Vec<u32>,
    total: u32,
}

pub(super) fn compose(game: &Game, words: &Words) -> Result<Paper> {
    let tiers: Vec<Tier> = Tier::ALL.into_iter().rev().collect();
    let line = |name: String, prizes: Prizes, holds_title: bool| Line {
        name,
        holds_title,
        counts: tiers.iter().map(|&tier| prizes[tier]).collect(),
        total: prizes.total(),
    };
    let holder = game.zhuangyuan.as_ref().map(|holder| holder.seat.0);
    let players = game.players.iter().enumerate();
    let given = Tier::ALL.map(|tier| game.players.iter().map(|player| player.prizes[tier]).sum());
    let settlement = Settlement {
        words,
        title: game.title.clone().unwrap_or_else(|| words.get("paper-untitled")),
        date: words.date(&game.played_on)?,
        rules: words.get(&format!("rules-{}", game.rules)),
        champion: Champion::of(game, words),
        tiers: tiers.iter().map(|tier| words.get(&format!("tier-{}", tier.key()))).collect(),
        players: players
            .map(|(seat, player)| line(words.player(game, seat), player.prizes, holder == Some(seat)))
            .collect(),
        totals: [
            line(words.get("paper-given"), given.into(), holder.is_some()),
            line(words.get("left-over"), game.pool, holder.is_none()),
        ],
        notes: notes(game, words),
    };
    Ok(Paper { markup: page::render(&settlement)?, sheets: vec![settlement.sheet()], title: settlement.title })
}

fn notes(game: &Game, words: &Words) -> String {
    if game.by_hand {
        return words.get("game-by-hand");
    }
    let status = words.with(&format!("game-{}", game.status.key()), [("rolls", game.rolls.into())]);
    let counts = [("undone", game.undone_throws.into()), ("changes", game.host_changes.into())];
    format!("{status} · {}", words.with("paper-counts", counts))
}

impl Settlement<'_> {
    fn sheet(&self) -> Sheet {
        let heading = |id: &str| Cell::Heading(self.words.get(id));
        let champion = match &self.champion {
            Some(Champion { name, dice, level }) => vec![Cell::Text(name.clone())]
                .into_iter()
                .chain(dice.map(|dice| Cell::Text(format!("{level} {dice}"))))
                .collect(),
            None => vec![Cell::Text(self.words.get("title-vacant"))],
        };
        let tiers = self.tiers.iter().cloned().map(Cell::Heading);
        let mut rows = vec![
            vec![Cell::Heading(self.title.clone())],
            vec![Cell::Text(self.date.clone())],
            vec![Cell::Text(self.rules.clone())],
            [vec![heading("tier-zhuangyuan")], champion].concat(),
            vec![],
            [heading("player"), heading("tier-zhuangyuan")]
                .into_iter()
                .chain(tiers)
                .chain([heading("total")])
                .collect(),
        ];
        rows.extend(self.players.iter().chain(&self.totals).map(|line| {
            let numbers = [u32::from(line.holds_title)].into_iter().chain(line.counts.clone()).chain([line.total]);
            [Cell::Text(line.name.clone())].into_iter().chain(numbers.map(|count| Cell::Number(count.into()))).collect()
        }));
        rows.extend([vec![], vec![Cell::Text(self.notes.clone())]]);
        Sheet { name: self.words.get("paper-settlement"), rows }
    }
}
