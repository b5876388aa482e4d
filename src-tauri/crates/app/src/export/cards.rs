//! The rules card and the shopping list.

use bobing_rules::{Ending, Reward};

use super::{
    page::Paper,
    spreadsheet::{Cell, Worksheet},
    tables::Tables,
    words::Words,
};
use crate::{
    Result,
    play::{Game, rules_card},
    prizes::{self, PlanQuery},
};

pub(super) fn rules(game: Option<&Game>, rules: Option<&str>, words: &Words) -> Result<Paper> {
    let card = rules_card(game.map(|game| game.rules.as_str()).or(rules))?;
    let pool = game.map_or(card.pool, |game| game.start_pool);
    let mut rows = vec![words.headings(&["paper-throw", "paper-example", "paper-dice", "record-prizes"])];
    for (level, tier) in card.levels.iter().filter_map(|level| Some((level, level.tier?))) {
        let wins = match tier {
            Reward::Zhuangyuan => words.get("rules-plays-for-title"),
            Reward::Prize(tier) => words.with("rules-prizes", [("count", pool[tier].into())]),
        };
        let item =
            game.and_then(|game| game.items.as_ref()).map(|items| items.of(tier).item.as_str()).unwrap_or_default();
        let [name, dice] =
            ["", ".dice"].map(|part| Cell::Text(words.under(card.rules, "level", &format!("{}{part}", level.name))));
        rows.push(vec![name, Cell::Dice(level.example), dice, Cell::Text(format!("{wins} {item}"))]);
    }
    let ending = game.map_or(Ending::default().name(), |game| &game.ending);
    let mut page = Tables::new(
        words.get(&format!("rules-{}", card.rules)),
        words.get("rules-title"),
        vec![Worksheet { name: words.get("rules"), rows }],
    );
    page.notes =
        ["rules-point-turns", "rules-point-title", &format!("ending-{ending}.text")].map(|id| words.get(id)).into();
    page.into_paper()
}

pub(super) fn shopping_list(query: &PlanQuery, words: &Words) -> Result<Paper> {
    let list = prizes::plan(query)?;
    let mut rows = vec![words.headings(&[
        "paper-tier",
        "paper-item",
        "paper-quantity",
        "paper-price",
        "paper-cost",
        "paper-bought",
    ])];
    rows.extend(list.lines.into_iter().map(|line| {
        let tier = Cell::Text(words.get(&format!("tier-{}", line.tier.key())));
        vec![
            tier,
            Cell::Text(line.item),
            line.quantity.into(),
            Cell::Money(line.price),
            Cell::Money(line.cost),
            Cell::Tick,
        ]
    }));
    rows.push(vec![
        Cell::Text(words.get("total")),
        Cell::Empty,
        Cell::Empty,
        Cell::Empty,
        Cell::Money(list.total),
        Cell::Empty,
    ]);
    let name = words.get("paper-shopping-list");
    Tables::new(
        words.with("table-count", [("count", query.tables.into())]),
        name.clone(),
        vec![Worksheet { name, rows }],
    )
    .into_paper()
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
