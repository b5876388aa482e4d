use bobing_rules::{Prizes, Reward, RuleSet, Terms, Tier};
use rusqlite::{Connection, Row};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;

use super::Money;
use crate::{App, Error, Result, edge::clock, store::sql, text};

/// One tier of a prize list. The price is text as typed until the list is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct PrizeItem {
    pub tier: Reward,
    /// Per table. The title's is always 1.
    pub count: u32,
    pub item: String,
    pub price: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct PrizeList {
    /// `None` for a list that is not saved yet.
    pub id: Option<String>,
    pub name: String,
    pub items: Vec<PrizeItem>,
    /// The rule set that it was written for. Without one, each item keeps its tier under any rules.
    #[ts(optional = nullable)]
    pub rules: Option<String>,
}

impl PrizeList {
    pub(crate) fn under(self, rules: RuleSet) -> Result<Self> {
        let own: RuleSet = self.rules.as_deref().map_or(Ok(rules), str::parse)?;
        Ok(Self { items: Items::reranked(&self.items, own, rules)?.0, rules: Some(rules.name().to_owned()), ..self })
    }
}

impl PrizeItem {
    /// With no name and no price.
    pub(crate) fn plain(tier: Reward, count: u32) -> Self {
        Self { tier, count, item: String::new(), price: String::new() }
    }
}

/// Checked items: each reward once, the title first.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Items(Vec<PrizeItem>);

impl Items {
    pub(crate) fn new(given: &[PrizeItem]) -> Result<Self> {
        let rewards = [Reward::Zhuangyuan].into_iter().chain(Tier::ALL.into_iter().rev().map(Reward::Prize));
        let checked = rewards.map(|tier| {
            let own = given.iter().find(|item| item.tier == tier);
            Ok(PrizeItem {
                tier,
                count: if tier == Reward::Zhuangyuan { 1 } else { own.map_or(0, |own| own.count) },
                item: text::name(own.map_or("", |own| &own.item))?.unwrap_or_default(),
                price: own.map_or("", |own| &own.price).parse::<Money>()?.to_string(),
            })
        });
        let items = Self(checked.collect::<Result<_>>()?);
        Terms::new(Default::default(), Default::default(), items.pool())?;
        Ok(items)
    }

    pub(crate) fn from_row(row: &Row) -> Result<Option<Self>> {
        Self::from_column(row, "items")
    }

    pub(crate) fn from_column(row: &Row, column: &str) -> Result<Option<Self>> {
        let read = |json: String| {
            Self::new(&serde_json::from_str::<Vec<_>>(&json).map_err(Error::damaged)?).map_err(Error::damaged)
        };
        row.get::<_, Option<String>>(column)?.map(read).transpose()
    }

    /// `terms` with these items' counts as the pool. An ending without prizes changes nothing.
    pub(crate) fn as_pool_of(&self, terms: Terms) -> Result<Terms> {
        if !terms.ending().has_prizes() {
            return Ok(terms);
        }
        let counted = Terms::new(terms.rules(), terms.ending(), self.pool())?;
        Ok(counted.with_laps(terms.laps())?.with_customs(terms.customs()))
    }

    /// The same things at the same prices, in the numbers that are played for. An ending without prizes changes nothing.
    pub(crate) fn on_terms(mut self, terms: Terms) -> Self {
        for item in self.0.iter_mut().filter(|_| terms.ending().has_prizes()) {
            if let Reward::Prize(tier) = item.tier {
                item.count = terms.pool()[tier];
            }
        }
        self
    }

    /// The third prize stays the third prize, whichever throw wins that under `rules`.
    pub(crate) fn reranked(items: &[PrizeItem], own: RuleSet, rules: RuleSet) -> Result<Self> {
        let ranks: Vec<(Tier, Tier)> = own.tiers().into_iter().zip(rules.tiers()).collect();
        let mut items = items.to_vec();
        for item in &mut items {
            if let Some(&(_, tier)) = ranks.iter().find(|&&(tier, _)| item.tier == Reward::Prize(tier)) {
                item.tier = Reward::Prize(tier);
            }
        }
        Self::new(&items)
    }

    pub(crate) fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    pub fn all(&self) -> &[PrizeItem] {
        &self.0
    }

    pub(crate) fn of(&self, reward: Reward) -> &PrizeItem {
        self.0.iter().find(|item| item.tier == reward).unwrap_or(&self.0[0])
    }

    pub(crate) fn price(&self, reward: Reward) -> Money {
        self.of(reward).price.parse().unwrap_or_default()
    }

    pub(crate) fn forget_prices(&mut self) {
        self.0.iter_mut().for_each(|item| item.price.clear());
    }

    pub(crate) fn pool(&self) -> Prizes {
        Tier::ALL.map(|tier| self.of(Reward::Prize(tier)).count).into()
    }

    pub(crate) fn value(&self, prizes: Prizes, titles: u32) -> Money {
        let tiers = Tier::ALL.map(|tier| self.price(Reward::Prize(tier)).times(prizes[tier]));
        tiers.into_iter().chain([self.price(Reward::Zhuangyuan).times(titles)]).sum()
    }
}

fn list_from_row(row: &Row) -> Result<PrizeList> {
    Ok(PrizeList {
        id: row.get("id")?,
        name: row.get("name")?,
        items: Items::from_row(row)?.map(|items| items.0).unwrap_or_default(),
        rules: row.get("rules")?,
    })
}

pub(crate) fn load_list(db: &Connection, id: &str) -> Result<PrizeList> {
    sql!("list").first(db, [id], list_from_row)?.ok_or(Error::UnknownPrizeList)
}

/// A list that has not been deleted, as it is played under `rules`.
pub(crate) fn list_in_use(db: &Connection, id: &str, rules: RuleSet) -> Result<Option<PrizeList>> {
    sql!("list_in_use").first(db, [id], list_from_row)?.map(|list| list.under(rules)).transpose()
}

impl App {
    /// The latest first.
    pub fn prize_lists(&self) -> Result<Vec<PrizeList>> {
        self.store.read(|db| sql!("lists").all(db, [], list_from_row))
    }

    /// Games that have used the list keep the items that they were played with.
    pub fn save_prize_list(&self, list: &PrizeList) -> Result<PrizeList> {
        let (name, items) = (text::name(&list.name)?.ok_or(Error::EmptyName)?, Items::new(&list.items)?);
        let rules = list.rules.as_deref().map(str::parse).transpose()?.map(RuleSet::name);
        let id = list.id.clone().unwrap_or_else(|| Uuid::new_v4().to_string());
        self.store.write(|db| {
            sql!("save_list").run(db, (&id, name, items.to_json(), clock::now_ms(), rules))?;
            load_list(db, &id)
        })
    }

    /// Saving the list again brings it back.
    pub fn delete_prize_list(&self, id: &str) -> Result<()> {
        self.store.write(|db| sql!("delete_list").run(db, (clock::now_ms(), id)))
    }
}
