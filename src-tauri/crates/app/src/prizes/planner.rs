use bobing_rules::{Reward, RuleSet, seating::MAX_TABLES};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Items, Money, PrizeItem};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct PlanQuery {
    pub items: Vec<PrizeItem>,
    pub tables: u32,
    /// For all tables together. Without it, the items keep their prices.
    pub budget: Option<String>,
    /// The rule set whose order and names the list follows.
    pub rules: Option<String>,
    /// Shares the budget in round prices, such as 3.50 and 120, which leave a little of it over.
    pub round: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ShoppingList {
    pub lines: Vec<ShoppingLine>,
    pub total: Money,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ShoppingLine {
    pub tier: Reward,
    pub item: String,
    pub quantity: u32,
    pub price: Money,
    pub cost: Money,
}

/// A budget is shared as in a box of mooncakes, where each tier is worth the same in all.
/// Prices round down, and what that leaves goes to the title.
pub fn plan(query: &PlanQuery) -> Result<ShoppingList> {
    if !(1..=MAX_TABLES).contains(&(query.tables as usize)) {
        return Err(Error::TableCount { found: query.tables as usize, max: MAX_TABLES });
    }
    let items = Items::new(&query.items)?;
    let rules: RuleSet = query.rules.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    let by_rank = [Reward::Zhuangyuan].into_iter().chain(rules.tiers().into_iter().map(Reward::Prize));
    let stocked: Vec<&PrizeItem> = by_rank.map(|reward| items.of(reward)).filter(|item| item.count > 0).collect();
    let per_table =
        query.budget.as_deref().map(str::parse::<Money>).transpose()?.map(|budget| budget.0 / u64::from(query.tables));
    let tidy = |amount: u64| if query.round == Some(true) { Money(amount).rounded_down().0 } else { amount };
    let share = |budget: u64, item: &PrizeItem| tidy(budget / stocked.len() as u64 / u64::from(item.count));
    let price = |item: &PrizeItem| match per_table {
        None => items.price(item.tier),
        Some(budget) if item.tier == Reward::Zhuangyuan => {
            let others = stocked.iter().filter(|other| other.tier != item.tier);
            Money(tidy(budget - others.map(|other| share(budget, other) * u64::from(other.count)).sum::<u64>()))
        }
        Some(budget) => Money(share(budget, item)),
    };
    let line = |item: &&PrizeItem| {
        let (quantity, price) = (item.count * query.tables, price(item));
        ShoppingLine { tier: item.tier, item: item.item.clone(), quantity, price, cost: price.times(quantity) }
    };
    let lines: Vec<ShoppingLine> = stocked.iter().map(line).collect();
    Ok(ShoppingList { total: lines.iter().map(|line| line.cost).sum(), lines })
}
