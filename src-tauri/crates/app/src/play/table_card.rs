//! The rules card of one table. The screen and the paper both word this, so they cannot disagree.

use bobing_rules::{Ending, Prizes, Reward, Terms};
use serde::Serialize;
use ts_rs::TS;

use super::{Game, RulesCardCustom, RulesCardRow, TermsDraft, rules_card};
use crate::{App, Result, prizes::Items};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct TableCard {
    pub(crate) rules: &'static str,
    /// How the game goes and ends.
    pub(crate) points: Vec<Phrase>,
    /// Those that the table keeps, and that can come into play.
    pub(crate) customs: Vec<RulesCardCustom>,
    /// The throws that count for something, best first.
    pub(crate) rows: Vec<TableCardRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct TableCardRow {
    pub(crate) level: RulesCardRow,
    pub(crate) wins: Phrase,
    /// What the prize is; empty without a prize list.
    pub(crate) item: String,
}

/// The id of a message, and the number that it may need.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub(crate) struct Phrase {
    pub(crate) message: String,
    pub(crate) count: u32,
}

fn phrase(message: &str, count: u32) -> Phrase {
    Phrase { message: message.to_owned(), count }
}

/// What a card depends on, whether the game has begun or not.
struct Agreed<'a> {
    rules: &'a str,
    ending: Ending,
    laps: Option<u32>,
    last_round: Option<u32>,
    pool: Prizes,
    items: Option<&'a Items>,
    customs: &'a [&'a str],
}

impl Agreed<'_> {
    fn is_contest(&self) -> bool {
        !self.ending.has_prizes()
    }

    fn points(&self) -> Vec<Phrase> {
        if self.ending == Ending::Ranked {
            let throws = phrase("card-ranked-throws", self.laps.unwrap_or(1));
            return vec![throws, phrase("card-ranked-marks", 0), phrase("card-ranked-places", 0)];
        }
        let turns = if self.is_contest() { "card-contest-turns" } else { "rules-point-turns" };
        let text_of = |ending: Ending| phrase(&format!("ending-{}.text", ending.name()), 0);
        let mut points = vec![phrase(turns, 0), phrase("rules-point-title", 0)];
        match (self.ending, self.last_round) {
            (Ending::Rounds, Some(round)) => points.push(phrase("card-rounds", round)),
            // The host has carried on past the agreed rounds.
            (Ending::Rounds, None) => points.push(text_of(Ending::LastPrize)),
            (ending, last_round) => {
                points.push(text_of(ending));
                points.extend(self.laps.map(|laps| phrase("card-lap-cap", laps)));
                points.extend(last_round.map(|round| phrase("card-last-round", round)));
            }
        }
        points
    }

    fn row(&self, level: RulesCardRow) -> Option<TableCardRow> {
        let reward = level.tier?;
        let item = self.items.map(|items| items.of(reward).item.clone()).unwrap_or_default();
        let (wins, item) = match reward {
            _ if self.ending == Ending::Ranked => (phrase("card-ranked-row", 0), String::new()),
            Reward::Zhuangyuan => (phrase("rules-plays-for-title", 0), item),
            Reward::Prize(_) if self.is_contest() => {
                (self.laps.map(|_| phrase("card-last-lap-only", 0))?, String::new())
            }
            Reward::Prize(tier) if self.pool[tier] == 0 => (phrase("card-none", 0), String::new()),
            Reward::Prize(tier) => (phrase("rules-prizes", self.pool[tier]), item),
        };
        Some(TableCardRow { level, wins, item })
    }

    fn card(&self) -> Result<TableCard> {
        let all = rules_card(Some(self.rules))?;
        Ok(TableCard {
            rules: all.rules,
            points: self.points(),
            customs: all.customs.into_iter().filter(|custom| self.customs.contains(&custom.name)).collect(),
            rows: all.levels.into_iter().filter_map(|level| self.row(level)).collect(),
        })
    }
}

impl Game {
    pub(crate) fn card(&self) -> Result<TableCard> {
        let agreed = Agreed {
            rules: &self.rules,
            ending: self.ending.parse()?,
            laps: self.laps,
            last_round: self.last_round,
            pool: self.start_pool,
            items: self.items.as_ref(),
            customs: &self.customs,
        };
        agreed.card()
    }
}

impl App {
    pub(crate) fn card_of_terms(&self, draft: &TermsDraft) -> Result<TableCard> {
        let table = self.table_terms(draft, 0)?;
        TableCard::of(table.checked, table.items.as_ref())
    }
}

impl TableCard {
    /// The card of a game that would start on these terms.
    pub(crate) fn of(terms: Terms, items: Option<&Items>) -> Result<Self> {
        let agreed = Agreed {
            rules: terms.rules().name(),
            ending: terms.ending(),
            laps: terms.laps(),
            last_round: terms.laps().filter(|_| terms.ending() == Ending::Rounds),
            pool: terms.pool(),
            items,
            customs: &terms.customs().names(),
        };
        agreed.card()
    }
}
