//! A rule set as data for the rules card, so that the UI holds no rules.

use bobing_rules::{Dice, Ending, Level, LevelSummary, MAX_PLAYERS, MIN_PLAYERS, Prizes, Reward, RuleSet, Tier};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RulesCard {
    pub rules: &'static str,
    /// All that there are to choose from.
    pub rule_sets: Vec<&'static str>,
    /// Each ending, and whether it can be capped in laps.
    pub endings: Vec<(&'static str, bool)>,
    /// Largest prize first.
    pub tiers: Vec<Tier>,
    pub min_players: usize,
    pub max_players: usize,
    /// The customary pool.
    pub pool: Prizes,
    /// The number of possible throws, which each row's `count` is out of.
    pub outcomes: u32,
    /// Best first.
    pub levels: Vec<RulesCardRow>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct RulesCardRow {
    pub level: Level,
    pub name: &'static str,
    pub tier: Option<Reward>,
    pub example: Dice,
    #[ts(type = "Array<boolean>")]
    pub scoring: [bool; 6],
    pub count: u32,
}

/// The card of the named rule set, or of the default one.
pub fn rules_card(rules: Option<&str>) -> Result<RulesCard> {
    let rules: RuleSet = rules.map(str::parse).transpose()?.unwrap_or_default();
    let row = |summary: &LevelSummary| RulesCardRow {
        level: summary.level,
        name: summary.name,
        tier: summary.reward,
        example: summary.example,
        scoring: rules.scoring(summary.example),
        count: summary.count,
    };
    Ok(RulesCard {
        rules: rules.name(),
        rule_sets: RuleSet::all().map(RuleSet::name).collect(),
        endings: Ending::ALL.map(|ending| (ending.name(), ending.has_contest())).into(),
        tiers: rules.tiers(),
        min_players: MIN_PLAYERS,
        max_players: MAX_PLAYERS,
        pool: rules.customary_pool(),
        outcomes: Dice::OUTCOMES,
        levels: rules.levels().iter().map(row).collect(),
    })
}
