//! What a banquet is played for, and what that costs.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Ledger, Prize, StoredBanquet, edit::revised_items, tables::TableDetails};
use crate::{
    Result,
    play::TermsDraft,
    prizes::{self, Items, Money, PlanQuery, PrizeItem, ShoppingList},
    text,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct FinalPrize {
    pub item: String,
    /// Text as typed, until it is saved.
    pub price: String,
}

/// All that `edit_banquet` and `edit_table` can change, besides the name and the date.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BanquetDetails {
    pub terms: TermsDraft,
    pub real_dice: bool,
    /// The most who may start at one table.
    pub max_players: usize,
    pub items: Option<Items>,
    pub organisation: Option<String>,
    pub picture: Option<String>,
    pub currency: String,
    pub budget: Option<Money>,
    pub final_prizes: Vec<FinalPrize>,
    /// Only those with a new name, a list, a captain or a reservation.
    pub tables: Vec<TableDetails>,
}

#[derive(Debug, Serialize, TS)]
pub(super) struct BanquetPlan {
    /// How many play for the banquet's own list.
    tables: u32,
    /// For those tables.
    list: ShoppingList,
    /// For the tables with lists of their own, the final and the lucky draw. It comes off the budget first.
    other: Money,
    total: Money,
}

impl FinalPrize {
    pub(super) fn checked(self) -> Result<Self> {
        let price = self.price.parse::<Money>()?.to_string();
        Ok(Self { item: text::name(&self.item)?.unwrap_or_default(), price })
    }

    /// `None` for a place that has no prize.
    pub(super) fn bought(&self) -> Option<(&str, Money)> {
        Some((self.item.as_str(), self.price.parse().unwrap_or_default())).filter(|&what| what != Default::default())
    }
}

impl StoredBanquet {
    pub(crate) fn currency(&self) -> &str {
        self.currency.as_deref().unwrap_or(if self.terms.rules().name() == "philippines" { "₱" } else { "¥" })
    }

    pub(super) fn details(&self) -> BanquetDetails {
        BanquetDetails {
            terms: TermsDraft::of(self.terms),
            real_dice: self.real_dice,
            max_players: self.terms.customs().max_players(),
            items: self.items.clone(),
            organisation: self.organisation.clone(),
            picture: self.picture.clone(),
            currency: self.currency().to_owned(),
            budget: self.budget,
            final_prizes: self.final_prizes.clone(),
            tables: self.tables.iter().filter(|table| !table.is_plain()).cloned().collect(),
        }
    }

    /// With a `budget` it proposes round prices; without, it adds up those of the items.
    pub(super) fn plan(&self, db: &Connection, draft: PlanDraft) -> Result<BanquetPlan> {
        let ledger = Ledger::of(db, self)?;
        let (shared, own): (Vec<_>, Vec<_>) =
            ledger.tables_in_use.iter().map(|&table| &self.tables[table]).partition(|table| table.items.is_none());
        let own_lists = own.iter().filter_map(|table| table.items.as_ref()).map(|items| items.value(items.pool(), 1));
        let of_final =
            draft.final_prizes.as_ref().unwrap_or(&self.final_prizes).iter().map(|prize| prize.price.parse());
        let of_final: Vec<Money> = of_final.collect::<Result<_>>()?;
        let lucky = ledger.lots.iter().filter(|lot| lot.prize == Prize::Lucky).map(|lot| lot.price.times(lot.bought));
        let other: Money = own_lists.chain(of_final).chain(lucky).sum();

        let items = revised_items(self.items.as_ref(), self.terms.pool(), &draft.items.unwrap_or_default())?;
        let budget = draft.budget.as_deref().map(str::parse::<Money>).transpose()?;
        let list = prizes::plan(&PlanQuery {
            items: items.all().to_vec(),
            tables: shared.len().max(1) as u32,
            budget: budget.map(|budget| budget.less(other).to_string()),
            rules: Some(self.terms.rules().name().to_owned()),
            round: Some(true),
        })?;
        let total = if shared.is_empty() { other } else { [list.total, other].into_iter().sum() };
        Ok(BanquetPlan { tables: shared.len() as u32, list, other, total })
    }
}

/// What is in the planner's form. What is left out is as the banquet has it, apart from the budget.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(super) struct PlanDraft {
    items: Option<Vec<PrizeItem>>,
    final_prizes: Option<Vec<FinalPrize>>,
    budget: Option<String>,
}
