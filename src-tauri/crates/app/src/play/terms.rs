//! What a table agrees on, from the names and counts that a form or a program gives.

use bobing_rules::{Customs, Ending, Prizes, RuleSet, Terms};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::NewGame;
use crate::{
    App, Result,
    prizes::{Items, list_in_use},
};

/// The terms in a set-up form, under the names that `new_game` takes. What is left out is customary.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields = nullable)]
#[non_exhaustive]
pub struct TermsDraft {
    rules: Option<String>,
    ending: Option<String>,
    laps: Option<u32>,
    pool: Option<Prizes>,
    prize_list_id: Option<String>,
    customs: Option<Vec<String>>,
}

impl TermsDraft {
    pub(crate) fn customary(rules: &str) -> Self {
        Self { rules: Some(rules.to_owned()), ..Self::default() }
    }

    pub(crate) fn of(terms: Terms) -> Self {
        Self {
            rules: Some(terms.rules().name().to_owned()),
            ending: Some(terms.ending().name().to_owned()),
            laps: terms.laps(),
            pool: Some(terms.pool()),
            prize_list_id: None,
            customs: Some(terms.customs().names().into_iter().map(str::to_owned).collect()),
        }
    }

    /// A game on these terms that has no players yet.
    pub(crate) fn into_game(self) -> NewGame {
        let Self { rules, ending, laps, pool, prize_list_id, customs } = self;
        NewGame { rules, ending, laps, pool, prize_list_id, customs, ..NewGame::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct TableTerms {
    /// With the rules and the ending named, and without what does not apply: a cap where there is no contest,
    /// prizes in a contest, a deleted list, and counts that are a list's or the customary ones.
    terms: TermsDraft,
    /// The prizes that the game would start with.
    pool: Prizes,
    /// A contest leaves out those that need prizes.
    customs_in_play: Vec<&'static str>,
    takes_laps: bool,
    needs_laps: bool,
    max_players: usize,
    takes_prizes: bool,
    unusual_rules: bool,
    unusual_ending: bool,
    /// Of the prize list in use.
    list_name: Option<String>,
    #[serde(skip)]
    pub(super) items: Option<Items>,
    #[serde(skip)]
    pub(super) checked: Terms,
}

fn named(rules: Option<&str>, ending: Option<&str>) -> Result<(RuleSet, Ending)> {
    Ok((
        rules.map(str::parse).transpose()?.unwrap_or_default(),
        ending.map(str::parse).transpose()?.unwrap_or_default(),
    ))
}

/// Terms from their names; what is left out is customary.
pub(crate) fn terms(rules: Option<&str>, ending: Option<&str>, pool: Option<Prizes>) -> Result<Terms> {
    let (rules, ending) = named(rules, ending)?;
    Ok(pool.map_or(Ok(Terms::customary(rules, ending)), |pool| Terms::new(rules, ending, pool))?)
}

pub(crate) fn customs(names: Option<&[String]>) -> Result<Customs> {
    Ok(Customs::named(names.unwrap_or_default())?)
}

impl App {
    pub(super) fn table_terms(&self, draft: &TermsDraft, players: usize) -> Result<TableTerms> {
        let (rules, ending) = named(draft.rules.as_deref(), draft.ending.as_deref())?;
        let customary = Terms::customary(rules, ending).pool();
        let (takes_laps, takes_prizes) = (ending.takes_laps(), customary.total() > 0);

        let list = match &draft.prize_list_id {
            Some(id) if takes_prizes => self.store.read(|db| list_in_use(db, id, rules))?,
            _ => None,
        };
        let own_pool = draft.pool.filter(|&pool| takes_prizes && list.is_none() && pool != customary);
        let items = list.as_ref().map(|list| Items::new(&list.items)).transpose()?;
        let pool = items.as_ref().map(Items::pool).or(own_pool).unwrap_or(customary);
        let laps = draft.laps.filter(|_| takes_laps);
        let customs = customs(draft.customs.as_deref())?.with_room_for(players);
        let checked = Terms::new(rules, ending, pool)?.with_laps(laps)?.with_customs(customs);
        let (prize_list_id, list_name) = list.map_or((None, None), |list| (list.id, Some(list.name)));

        let customs_chosen = Some(customs.names().into_iter().map(str::to_owned).collect());
        let terms = TermsDraft { pool: own_pool, prize_list_id, customs: customs_chosen, ..TermsDraft::of(checked) };
        let (unusual_rules, unusual_ending) = (rules != RuleSet::default(), ending != Ending::default());
        Ok(TableTerms {
            list_name,
            items,
            checked,
            terms,
            pool,
            customs_in_play: checked.customs().names(),
            takes_laps,
            needs_laps: ending.needs_laps(),
            max_players: customs.max_players(),
            takes_prizes,
            unusual_rules,
            unusual_ending,
        })
    }
}
