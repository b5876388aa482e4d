//! The rules card and the shopping list.

use bobing_rules::{Reward, RuleSet};

use super::{
    page::Paper,
    spreadsheet::{Cell, Worksheet},
    tables::Tables,
    words::Words,
};
use crate::{
    Result,
    play::{Phrase, TableCard, rules_card},
    prizes::{self, Money, PlanQuery},
};

fn say(phrase: &Phrase, words: &Words) -> String {
    words.with(&phrase.message, [("count", phrase.count.into())])
}

/// How the game goes and ends.
pub(super) fn points(card: &TableCard, words: &Words) -> Vec<String> {
    card.points.iter().map(|point| say(point, words)).collect()
}

/// What each throw wins.
pub(super) fn throws(card: &TableCard, words: &Words) -> Worksheet {
    let mut rows = vec![words.headings(&["paper-throw", "paper-example", "paper-dice", "card-wins"])];
    for row in &card.rows {
        let [name, dice] = ["", ".dice"]
            .map(|part| Cell::Text(words.under(card.rules, "level", &format!("{}{part}", row.level.name))));
        let wins = say(&row.wins, words);
        let wins = if row.item.is_empty() { wins } else { format!("{wins} · {}", row.item) };
        rows.push(vec![name, Cell::Dice(row.level.example), dice, Cell::Text(wins)]);
    }
    Worksheet { name: words.get("rules"), rows }
}

pub(super) fn rules(card: &TableCard, words: &Words) -> Result<Paper> {
    let mut sheets = vec![throws(card, words)];
    sheets.extend((!card.customs.is_empty()).then(|| customs(card, words)));
    let mut page = Tables::new(words.get(&format!("rules-{}", card.rules)), words.get("rules-title"), sheets);
    page.facts = points(card, words);
    page.class = if card.customs.is_empty() { "paper-rules" } else { "paper-rules paper-dense" };
    page.into_paper()
}

fn customs(card: &TableCard, words: &Words) -> Worksheet {
    let mut rows = vec![words.headings(&["card-custom", "paper-example", "card-effect"])];
    for custom in &card.customs {
        let [name, text] = ["", ".text"].map(|part| Cell::Text(words.get(&format!("custom-{}{part}", custom.name))));
        rows.push(vec![name, custom.example.map_or(Cell::Empty, Cell::Dice), text]);
    }
    Worksheet { name: words.get("customs"), rows }
}

pub(super) fn shopping_list(query: &PlanQuery, words: &Words) -> Result<Paper> {
    let list = prizes::plan(query)?;
    let rules = query.rules.as_deref().unwrap_or(RuleSet::default().name());
    let lines = list
        .lines
        .into_iter()
        .map(|line| (words.under(rules, "tier", line.tier.key()), line.item, line.quantity, line.price));
    let name = words.get("paper-shopping-list");
    let kind = words.with("table-count", [("count", query.tables.into())]);
    Tables::new(kind, name, vec![to_buy(lines, words)]).into_paper()
}

/// Each line has the prize, the item, how many and the price.
pub(super) fn to_buy(lines: impl Iterator<Item = (String, String, u32, Money)>, words: &Words) -> Worksheet {
    let headings = ["paper-tier", "paper-item", "paper-quantity", "paper-price", "paper-cost", "paper-bought"];
    let (mut rows, mut costs) = (vec![words.headings(&headings)], Vec::new());
    for (prize, item, count, price) in lines {
        let cost = price.times(count);
        costs.push(cost);
        rows.push(vec![
            Cell::Text(prize),
            Cell::Text(item),
            count.into(),
            Cell::Money(price),
            Cell::Money(cost),
            Cell::Tick,
        ]);
    }
    let total = Cell::Money(costs.into_iter().sum());
    rows.push(vec![Cell::Total(words.get("total")), Cell::Empty, Cell::Empty, Cell::Empty, total, Cell::Empty]);
    Worksheet { name: words.get("paper-shopping-list"), rows }
}

/// What each prize is, and that bought = given + left. `counts` gives those bought and those given.
pub(super) fn by_item(
    rules: &str,
    items: Option<&prizes::Items>,
    counts: impl Fn(Reward) -> (u32, u32),
    words: &Words,
) -> Result<Worksheet> {
    let rewards = [Reward::Zhuangyuan].into_iter().chain(rules_card(Some(rules))?.tiers.into_iter().map(Reward::Prize));
    let mut rows = vec![words.headings(&["paper-tier", "paper-bought", "paper-given", "left-over"])];
    rows[0].extend(
        items
            .map(|_| words.headings(&["paper-item", "paper-price", "paper-cost", "paper-value-given"]))
            .unwrap_or_default(),
    );
    for reward in rewards {
        let (bought, given) = counts(reward);
        let mut row = vec![
            Cell::Text(words.under(rules, "tier", reward.key())),
            bought.into(),
            given.into(),
            (bought - given).into(),
        ];
        if let Some(items) = items {
            row.push(Cell::Text(items.of(reward).item.clone()));
            row.extend([1, bought, given].map(|count| Cell::Money(items.price(reward).times(count))));
        }
        rows.push(row);
    }
    Ok(Worksheet { name: words.get("paper-by-item"), rows })
}
