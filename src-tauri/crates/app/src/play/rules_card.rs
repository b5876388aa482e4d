//! A rule set as data for the rules card, so that the UI holds no rules.

use bobing_rules::{
    BIG_TABLE_PLAYERS, Custom, Customs, Dice, Ending, Level, LevelSummary, MAX_PLAYERS, MIN_PLAYERS, Prizes, Reward,
    RuleSet, Tier,
};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RulesCard {
    pub rules: &'static str,
    /// All that there are to choose from.
    pub rule_sets: Vec<&'static str>,
    /// Each ending, and whether it takes a number of laps.
    pub endings: Vec<(&'static str, bool)>,
    /// Largest prize first.
    pub tiers: Vec<Tier>,
    pub min_players: usize,
    pub max_players: usize,
    /// The most under the custom `big-table`.
    pub big_table_players: usize,
    pub customs: Vec<RulesCardCustom>,
    /// The customary pool.
    pub pool: Prizes,
    /// The number of possible throws, which each row's `count` is out of.
    pub outcomes: u32,
    /// Best first.
    pub levels: Vec<RulesCardRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct RulesCardCustom {
    pub name: &'static str,
    /// A throw that it is about, if it is about faces.
    pub example: Option<Dice>,
    #[ts(type = "Array<boolean>")]
    pub scoring: [bool; 6],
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
    let custom = |custom: Custom| RulesCardCustom {
        name: custom.name(),
        example: custom.example(),
        scoring: custom.example().map(|dice| Customs::default().with(custom).scoring(rules, dice)).unwrap_or_default(),
    };
    Ok(RulesCard {
        rules: rules.name(),
        rule_sets: RuleSet::all().map(RuleSet::name).collect(),
        endings: Ending::every().map(|ending| (ending.name(), ending.takes_laps())).collect(),
        tiers: rules.tiers(),
        min_players: MIN_PLAYERS,
        max_players: MAX_PLAYERS,
        big_table_players: BIG_TABLE_PLAYERS,
        customs: Custom::all().map(custom).collect(),
        pool: rules.customary_pool(),
        outcomes: Dice::OUTCOMES,
        levels: rules.levels().iter().map(row).collect(),
    })
}
