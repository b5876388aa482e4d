//! Correcting what a banquet is called, when it is, and what is played for.

use bobing_rules::{PODIUM_PLACES, Prizes, Reward, Terms, Tier};
use rusqlite::{Connection, named_params};
use serde::Deserialize;
use ts_rs::TS;

use super::{StoredBanquet, budget::FinalPrize};
use crate::{
    Error, Result, calendar,
    edge::clock,
    play::TermsDraft,
    prizes::{Items, Money, PrizeItem},
    store::{columns, sql},
    text,
};

const MAX_CURRENCY: usize = 4;

/// What is left out stays as it is, and a blank text is removed.
#[derive(Clone, Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
pub(super) struct BanquetEdit {
    title: Option<String>,
    date: Option<String>,
    /// Any of the tiers. Once play has started, their counts must stay as they are.
    items: Option<Vec<PrizeItem>>,
    /// As a whole, and only before play. Without a list, the items stay.
    terms: Option<TermsDraft>,
    /// Only before play.
    real_dice: Option<bool>,
    organisation: Option<String>,
    /// The id of one of the banquet's photographs, for the welcome.
    picture: Option<String>,
    /// A sign or a code, such as ¥ or SGD.
    currency: Option<String>,
    budget: Option<String>,
    /// For the first three places, the first one first.
    final_prizes: Option<Vec<FinalPrize>>,
}

/// `changes` over the `present` items, or over a plain `pool`.
pub(super) fn revised_items(present: Option<&Items>, pool: Prizes, changes: &[PrizeItem]) -> Result<Items> {
    let plain = Tier::ALL.map(|tier| PrizeItem::plain(Reward::Prize(tier), pool[tier]));
    Items::new(&[changes, present.map(Items::all).unwrap_or_default(), &plain].concat())
}

/// Gives a banquet's games its name and date, unless a game's own were edited later.
pub(crate) fn retitle_games(db: &Connection, banquet: i64) -> Result<()> {
    sql!("retitle_games").run(db, [banquet])?;
    sql!("redate_games").run(db, [banquet])
}

/// `None` keeps the `present` value, and a blank removes it.
fn edited<T>(new: Option<&str>, present: Option<T>, read: impl Fn(&str) -> Result<Option<T>>) -> Result<Option<T>> {
    new.map_or(Ok(present), |text| if text.trim().is_empty() { Ok(None) } else { read(text) })
}

impl StoredBanquet {
    pub(super) fn edit(&mut self, db: &Connection, edit: BanquetEdit) -> Result<()> {
        let (mut terms, mut items) = (self.terms, self.items.clone());
        if let Some(draft) = edit.terms {
            (terms, items) = self.on_other_terms(db, draft)?;
        }
        if let Some(changes) = edit.items {
            let revised = revised_items(items.as_ref(), terms.pool(), &changes)?;
            let counted = revised.as_pool_of(terms)?;
            if self.started && counted != terms {
                return Err(Error::PoolIsFixed);
            }
            terms = counted;
            self.pass_on_to_own_lists(db, items.as_ref(), &revised)?;
            items = Some(revised);
        }
        let real_dice = edit.real_dice.unwrap_or(self.real_dice);
        if (terms, real_dice) != (self.terms, self.real_dice) {
            self.save_terms(db, terms, real_dice)?;
        }

        let final_prizes = edit.final_prizes.unwrap_or_else(|| self.final_prizes.clone());
        if final_prizes.len() > PODIUM_PLACES {
            return Err(Error::bad_request("the final has three prizes at most"));
        }
        let final_prizes: Vec<FinalPrize> = final_prizes.into_iter().map(FinalPrize::checked).collect::<Result<_>>()?;
        let date = edit.date.as_deref().map(calendar::parse_date).transpose()?;
        let title = |text: &str| text::title(Some(text));
        let budget = edited(edit.budget.as_deref(), self.budget, |text| text.parse::<Money>().map(Some))?;
        let values = named_params! {
            ":key": self.key,
            ":now": clock::now_ms(),
            ":title": edited(edit.title.as_deref(), self.title.take(), title)?,
            ":played_on": date.map_or_else(|| self.played_on.clone(), |date| date.to_string()),
            ":has_new_items": items != self.items,
            ":items": items.map(|items| items.to_json()),
            ":organisation": edited(edit.organisation.as_deref(), self.organisation.take(), title)?,
            ":picture": edited(edit.picture.as_deref(), self.picture.take(), title)?,
            ":currency": edited(edit.currency.as_deref(), self.currency.take(), |text| text::line(text, MAX_CURRENCY))?,
            ":budget": budget.map(|budget| budget.to_string()),
            ":final_prizes": columns::json_for(final_prizes),
        };
        sql!("edit_banquet").run(db, values)?;
        retitle_games(db, self.key)
    }

    /// Items keep their rank under other rules, also in the tables' own lists.
    fn on_other_terms(&mut self, db: &Connection, draft: TermsDraft) -> Result<(Terms, Option<Items>)> {
        let (terms, listed) = draft.into_game().terms(db)?;
        let (old, new) = (self.terms.rules(), terms.rules());
        for table in self.tables.iter_mut().filter(|table| old != new && table.items.is_some()) {
            table.items = table.items.as_ref().map(|own| Items::reranked(own.all(), old, new)).transpose()?;
            table.save(db, self.key)?;
        }
        let kept = self.items.as_ref().map(|items| Items::reranked(items.all(), old, new)).transpose()?;
        Ok((terms, listed.or(kept).map(|items| items.on_terms(terms))))
    }

    /// Where a table's own list has the same thing at the same price, it follows a change to that.
    fn pass_on_to_own_lists(&mut self, db: &Connection, old: Option<&Items>, new: &Items) -> Result<()> {
        let what = |item: &PrizeItem| (item.item.clone(), item.price.clone());
        let Some(old) = old else { return Ok(()) };
        for table in &mut self.tables {
            let Some(own) = &table.items else { continue };
            let follow = |item: &PrizeItem| match what(item) == what(old.of(item.tier)) {
                true => PrizeItem { count: item.count, ..new.of(item.tier).clone() },
                false => item.clone(),
            };
            let followed = Items::new(&own.all().iter().map(follow).collect::<Vec<_>>())?;
            if followed != *own {
                table.items = Some(followed);
                table.save(db, self.key)?;
            }
        }
        Ok(())
    }

    fn save_terms(&self, db: &Connection, terms: Terms, real_dice: bool) -> Result<()> {
        self.begin_seating_edit(db)?;
        let (rules, ending, pool) = (terms.rules().name(), terms.ending().name(), columns::pool_text(terms.pool()));
        sql!("set_terms").run(db, (rules, ending, terms.laps(), terms.customs().to_string(), pool, real_dice, self.key))
    }
}
