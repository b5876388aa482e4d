use askama::Template;
use bobing_rules::{Prizes, Reward, Tier};

use super::{
    cards,
    page::{self, Holder, Paper},
    spreadsheet::{Cell, Worksheet},
    words::Words,
};
use crate::{
    Result,
    play::{Game, LogEntry},
    prizes::Money,
};

#[derive(Template)]
#[template(path = "settlement.html")]
struct Settlement<'a> {
    words: &'a Words,
    title: String,
    date: String,
    rules: String,
    champion: Option<Holder>,
    tiers: Vec<String>,
    players: Vec<Line>,
    /// What was given, and what was left.
    totals: [Line; 2],
    /// What the prizes are, if a prize list was used.
    items: Option<String>,
    corrections: Vec<String>,
    notes: String,
}

struct Line {
    name: String,
    holds_title: bool,
    /// Largest tier first.
    counts: Vec<u32>,
    total: u32,
    value: Option<Money>,
}

pub(super) fn compose(game: &Game, log: &[LogEntry], words: &Words) -> Result<Paper> {
    let tiers = &game.tiers;
    let line = |name: String, prizes: Prizes, holds_title: bool| Line {
        name,
        holds_title,
        counts: tiers.iter().map(|&tier| prizes[tier]).collect(),
        total: prizes.total(),
        value: game.items.as_ref().map(|items| items.value(prizes, holds_title.into())),
    };
    let holder = game.zhuangyuan.as_ref().map(|holder| holder.seat.0);
    let players = game.players.iter().enumerate();
    let given = Tier::ALL.map(|tier| game.players.iter().map(|player| player.prizes[tier]).sum());
    let settlement = Settlement {
        words,
        title: words.title(game),
        date: words.date(&game.played_on)?,
        rules: [format!("rules-{}", game.rules), format!("ending-{}", game.ending)]
            .map(|id| words.get(&id))
            .join(" · "),
        champion: Holder::of(game, words),
        tiers: tiers.iter().map(|tier| words.under(&game.rules, "tier", tier.key())).collect(),
        players: players
            .map(|(seat, player)| line(words.player(game, seat), player.prizes, holder == Some(seat)))
            .collect(),
        totals: [
            line(words.get("paper-given"), given.into(), holder.is_some()),
            line(words.get("left-over"), game.pool, holder.is_none()),
        ],
        items: game.items.as_ref().map(|items| {
            let described = items.all().iter().map(|item| {
                format!("{} {} {}", words.under(&game.rules, "tier", item.tier.key()), item.item, item.price)
            });
            described.collect::<Vec<_>>().join(" · ")
        }),
        corrections: log.iter().filter_map(|entry| correction(game, entry, words)).collect(),
        notes: notes(game, words),
    };
    let counts = |reward| match reward {
        Reward::Zhuangyuan => (1, holder.is_some().into()),
        Reward::Prize(tier) => (game.start_pool[tier], game.start_pool[tier] - game.pool[tier]),
    };
    let by_item =
        game.items.as_ref().map(|items| cards::by_item(&game.rules, Some(items), counts, words)).transpose()?;
    Ok(Paper {
        markup: page::render(&settlement)?,
        sheets: [settlement.sheet()].into_iter().chain(by_item).collect(),
        title: settlement.title,
    })
}

fn correction(game: &Game, entry: &LogEntry, words: &Words) -> Option<String> {
    let (id, seat, to, what) = match *entry {
        LogEntry::Give { seat, tier } => ("entry-give", seat, seat, words.under(&game.rules, "tier", tier.key())),
        LogEntry::TakeBack { seat, tier } => {
            ("entry-take-back", seat, seat, words.under(&game.rules, "tier", tier.key()))
        }
        LogEntry::Move { seat, to, tier } => ("entry-move", seat, to, words.under(&game.rules, "tier", tier.key())),
        LogEntry::SetCrown { seat, dice } => ("entry-set-crown", seat, seat, dice.to_string()),
        _ => return None,
    };
    Some(words.with(
        id,
        [
            ("name", words.player(game, seat.0).into()),
            ("other", words.player(game, to.0).into()),
            ("what", what.into()),
        ],
    ))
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
    fn sheet(&self) -> Worksheet {
        let heading = |id: &str| Cell::Heading(self.words.get(id));
        let champion = match &self.champion {
            Some(Holder { name, dice, level }) => vec![Cell::Text(name.clone())]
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
                .chain(self.items.as_ref().map(|_| heading("paper-value")))
                .collect(),
        ];
        rows.extend(self.players.iter().chain(&self.totals).map(|line| {
            let numbers = [u32::from(line.holds_title)].into_iter().chain(line.counts.clone()).chain([line.total]);
            [Cell::Text(line.name.clone())]
                .into_iter()
                .chain(numbers.map(|count| Cell::Number(count.into())))
                .chain(line.value.map(Cell::Money))
                .collect()
        }));
        rows.extend([vec![], vec![Cell::Text(self.notes.clone())]]);
        rows.extend(self.corrections.iter().map(|line| vec![Cell::Text(line.clone())]));
        Worksheet { name: self.words.get("paper-settlement"), rows }
    }
}
