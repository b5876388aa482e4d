//! What a game came to: its champion, who won what, and what happened on the way.

use askama::Template;
use bobing_rules::{Prizes, Reward, Tier};

use super::{
    cards,
    contest::{self, Contender},
    page::{self, Holder, Paper},
    spreadsheet::{Cell, Worksheet},
    story::{self, Moment},
    words::Words,
};
use crate::{
    Result,
    play::{Game, LogEntry},
    prizes::Money,
};

/// More players than this are set closer, to stay on one page.
const ROOMY_ROWS: usize = 12;

#[derive(Template)]
#[template(path = "settlement.html")]
struct Settlement<'a> {
    words: &'a Words,
    title: String,
    date: String,
    rules: String,
    /// What the rule set calls the title.
    crown: String,
    champion: Option<Holder>,
    /// In place of the champion.
    no_champion: String,
    /// In place of the prizes, where they are not known.
    unknown: Option<String>,
    is_crowded: bool,
    /// Each with what it means.
    tiers: Vec<(String, String)>,
    players: Vec<Line>,
    /// What was given, and what was left.
    totals: [Line; 2],
    /// In place of the prizes.
    contenders: Option<Vec<Contender>>,
    /// What the prizes are, if a prize list was used.
    items: Option<String>,
    story: Vec<Moment>,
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
    let tier = |key: &str| words.under(&game.rules, "tier", key);
    let line = |name: String, prizes: Prizes, holds_title: bool| Line {
        name,
        holds_title,
        counts: game.tiers.iter().map(|&tier| prizes[tier]).collect(),
        total: prizes.total(),
        value: game.items.as_ref().map(|items| items.value(prizes, holds_title.into())),
    };
    let holder = game.zhuangyuan.as_ref().map(|holder| holder.seat.0);
    let players = game.players.iter().enumerate();
    let given = Tier::ALL.map(|tier| game.players.iter().map(|player| player.prizes[tier]).sum());
    let is_contest = contest::is_contest(game);
    let settlement = Settlement {
        words,
        title: words.title(game),
        date: words.game_date(game)?,
        // Nobody said by which rules a game from before the app was played.
        rules: if game.only_typed { String::new() } else { terms(game, words) },
        crown: tier(Reward::Zhuangyuan.key()),
        champion: Holder::of(game, words),
        no_champion: words.get(if game.unknown.champion { "not-known" } else { "title-vacant" }),
        unknown: game
            .unknown
            .prizes
            .then(|| words.get(if game.unknown.players { "players-unknown" } else { "prizes-unknown" })),
        is_crowded: game.players.len() > ROOMY_ROWS,
        tiers: game.tiers.iter().map(|own| (tier(own.key()), words.meaning(&game.rules, *own))).collect(),
        players: players
            .map(|(seat, player)| line(words.player(game, seat), player.prizes, holder == Some(seat)))
            .collect(),
        totals: [
            line(words.get("paper-given"), given.into(), holder.is_some()),
            line(
                words.get(if game.only_champion { "paper-not-by-name" } else { "left-over" }),
                game.pool,
                holder.is_none(),
            ),
        ],
        contenders: is_contest.then(|| contest::contenders(game, log, words)),
        items: items(game, words),
        story: story::moments(game, log, words),
        notes: notes(game, words),
    };
    let counts = |reward| match reward {
        Reward::Zhuangyuan => (1, holder.is_some().into()),
        Reward::Prize(tier) if game.only_champion => (game.start_pool[tier], game.start_pool[tier]),
        Reward::Prize(tier) => (game.start_pool[tier], game.start_pool[tier] - game.pool[tier]),
    };
    let by_item =
        game.items.as_ref().map(|items| cards::by_item(&game.rules, Some(items), counts, words)).transpose()?;
    let table = if is_contest { contest::rows(game, log, words) } else { settlement.prize_rows() };
    Ok(Paper {
        markup: page::render(&settlement)?,
        sheets: [settlement.sheet(table)].into_iter().chain(by_item).collect(),
        title: settlement.title,
    })
}

/// The rule set, the ending and the customs.
fn terms(game: &Game, words: &Words) -> String {
    let ending = words.get(&format!("ending-{}", game.ending));
    let ending = match game.laps {
        Some(count) if game.ending == "rounds" => words.with("paper-rounds", [("count", count.into())]),
        Some(count) if game.ranking.is_some() => {
            format!("{ending} · {}", words.with("paper-throws-each", [("count", count.into())]))
        }
        Some(count) => format!("{ending} · {}", words.with("paper-round-cap", [("count", count.into())])),
        None => ending,
    };
    let parts = [words.get(&format!("rules-{}", game.rules)), ending].into_iter().chain(words.customs(&game.customs));
    parts.collect::<Vec<_>>().join(" · ")
}

fn items(game: &Game, words: &Words) -> Option<String> {
    let items = game.items.as_ref()?;
    let on_offer = game.tiers.iter().filter(|&&tier| game.start_pool[tier] > 0).map(|&tier| Reward::Prize(tier));
    let described = [Reward::Zhuangyuan].into_iter().chain(on_offer).map(|reward| {
        let values = [
            ("tier", words.under(&game.rules, "tier", reward.key()).into()),
            ("item", items.of(reward).item.as_str().into()),
            ("price", items.price(reward).to_string().into()),
        ];
        words.with("paper-item-priced", values)
    });
    Some(described.collect::<Vec<_>>().join(" · "))
}

fn notes(game: &Game, words: &Words) -> String {
    if game.by_hand {
        return words.get(if game.typed_over { "game-typed-over" } else { "game-by-hand" });
    }
    let status = words.with(&format!("game-{}", game.status.key()), [("rolls", game.rolls.into())]);
    let counts = [("undone", game.undone_throws.into()), ("changes", game.corrections.into())];
    format!("{status} · {}", words.with("paper-counts", counts))
}

impl Settlement<'_> {
    fn prize_rows(&self) -> Vec<Vec<Cell>> {
        let heading = |id: &str| Cell::Heading(self.words.get(id));
        if let Some(unknown) = &self.unknown {
            let names = self.players.iter().map(|line| vec![Cell::Text(line.name.clone())]);
            return [vec![heading("player")]]
                .into_iter()
                .chain(names)
                .chain([vec![Cell::Text(unknown.clone())]])
                .collect();
        }
        let headings = [heading("player"), Cell::Heading(self.crown.clone())]
            .into_iter()
            .chain(self.tiers.iter().map(|(name, _)| Cell::Heading(name.clone())))
            .chain([heading("total")])
            .chain(self.items.as_ref().map(|_| heading("paper-value")));
        let lines = self.players.iter().chain(&self.totals).map(|line| {
            let numbers = [u32::from(line.holds_title)].into_iter().chain(line.counts.clone()).chain([line.total]);
            [Cell::Text(line.name.clone())]
                .into_iter()
                .chain(numbers.map(Cell::from))
                .chain(line.value.map(Cell::Money))
                .collect()
        });
        [headings.collect()].into_iter().chain(lines).collect()
    }

    fn sheet(&self, table: Vec<Vec<Cell>>) -> Worksheet {
        let mut champion = vec![Cell::Heading(self.crown.clone())];
        match &self.champion {
            Some(Holder { name, dice, level }) => {
                champion.push(Cell::Text(name.clone()));
                let throw = dice.map_or(level.clone(), |dice| format!("{level} {}", page::laid_out(dice)));
                champion.extend((!throw.is_empty()).then_some(Cell::Text(throw)));
            }
            None => champion.push(Cell::Text(self.no_champion.clone())),
        }
        let mut rows = vec![
            vec![Cell::Heading(self.title.clone())],
            vec![Cell::Text(self.date.clone())],
            vec![Cell::Text(self.rules.clone())],
            champion,
            vec![],
        ];
        rows.extend(table);
        rows.extend([vec![], vec![Cell::Text(self.notes.clone())]]);
        rows.extend(self.story.iter().map(|Moment { when, what }| vec![Cell::Text(format!("{when} · {what}"))]));
        Worksheet { name: self.words.get("paper-settlement"), rows }
    }
}
