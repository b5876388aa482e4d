//! A contest has no prizes to count, so its settlement is the throws.

use bobing_rules::{Dice, Reward};

use super::{spreadsheet::Cell, words::Words};
use crate::play::{Game, LogEntry, Outcome, ThrowKind};

/// One player's throws.
pub(super) struct Contender {
    pub(super) name: String,
    pub(super) holds_title: bool,
    pub(super) throws: Vec<Thrown>,
    /// How many more there were, without faces.
    pub(super) unnoted: Option<String>,
}

pub(super) struct Thrown {
    pub(super) dice: Option<Dice>,
    /// Only a void throw and one that could win are named.
    pub(super) name: Option<String>,
}

pub(super) fn is_contest(game: &Game) -> bool {
    game.start_pool.total() == 0 && (!game.by_hand || game.typed_over)
}

fn throws(log: &[LogEntry]) -> impl Iterator<Item = &Outcome> {
    log.iter().filter_map(|entry| if let LogEntry::Throw(outcome) = entry { Some(outcome) } else { None })
}

pub(super) fn contenders(game: &Game, log: &[LogEntry], words: &Words) -> Vec<Contender> {
    let thrown = |outcome: &Outcome| {
        let is_named = outcome.dice.is_none() || outcome.deciding || outcome.tier == Some(Reward::Zhuangyuan);
        Thrown { dice: outcome.dice, name: is_named.then(|| throw_name(game, outcome, words)) }
    };
    let contender = |seat: usize| {
        let (shown, unnoted): (Vec<_>, Vec<_>) = throws(log)
            .filter(|outcome| outcome.seat.0 == seat)
            .partition(|outcome| outcome.dice.is_some() || outcome.kind == ThrowKind::Void);
        Contender {
            name: words.player(game, seat),
            holds_title: game.zhuangyuan.as_ref().is_some_and(|holder| holder.seat.0 == seat),
            throws: shown.into_iter().map(thrown).collect(),
            unnoted: (!unnoted.is_empty()).then(|| words.with("throws-unnoted", [("count", unnoted.len().into())])),
        }
    };
    let ranked = game.ranking.iter().flatten().map(|seat| seat.0);
    let placed = (1..).zip(ranked.clone()).map(|(place, seat)| {
        let own = contender(seat);
        Contender { name: format!("{place}. {}", own.name), ..own }
    });
    let others = (0..game.players.len()).filter(|&seat| !ranked.clone().any(|own| own == seat));
    placed.chain(others.map(contender)).collect()
}

/// A row for each throw, under its headings.
pub(super) fn rows(game: &Game, log: &[LogEntry], words: &Words) -> Vec<Vec<Cell>> {
    let row = |outcome: &Outcome| {
        vec![
            Cell::Text(words.player(game, outcome.seat.0)),
            outcome.number.into(),
            outcome.round.into(),
            outcome.dice.map_or(Cell::Empty, Cell::Dice),
            Cell::Text(throw_name(game, outcome, words)),
        ]
    };
    let headings = words.headings(&["player", "paper-throw-number", "paper-round", "paper-dice", "paper-throw"]);
    [headings].into_iter().chain(throws(log).map(row)).collect()
}

fn throw_name(game: &Game, outcome: &Outcome, words: &Words) -> String {
    let level = outcome.level_name.or(outcome.tier.map(Reward::key)).unwrap_or("nothing");
    match outcome.dice {
        _ if outcome.kind == ThrowKind::Void => words.get("throw-void"),
        Some(dice) if outcome.deciding && outcome.tier != Some(Reward::Zhuangyuan) => {
            words.ranked_throw(&game.rules, level, dice)
        }
        _ => words.under(&game.rules, "level", level),
    }
}
