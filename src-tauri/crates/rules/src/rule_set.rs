//! A rule set is an ordered table of data, and one judge walks it.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::OnceLock};

use crate::{
    Dice, Level, Prizes, Rank, Reward, RuleError, Tier,
    pattern::Fit,
    tables::{self, Row},
};

struct Table {
    name: &'static str,
    rows: &'static [Row],
    judged: OnceLock<Judged>,
}

/// What the judge says of every throw, worked out once.
struct Judged {
    ranks: Vec<Rank>,
    /// A byte a throw, so that it stays in the fastest cache through a simulation.
    rewards: Vec<Option<Reward>>,
    levels: Vec<LevelSummary>,
    title_ranks: Vec<(Rank, f64)>,
}

impl Table {
    const fn new(name: &'static str, rows: &'static [Row]) -> Self {
        Self { name, rows, judged: OnceLock::new() }
    }
}

static TABLES: [Table; 3] = [
    Table::new("xiamen", tables::XIAMEN),
    Table::new("xiamen-sum", tables::XIAMEN_SUM),
    Table::new("philippines", tables::PHILIPPINES),
];

/// One of the fixed rule tables. The default is `xiamen`.
#[derive(Clone, Copy)]
pub struct RuleSet(&'static Table);

/// A row of a rule set, as a rules card shows it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelSummary {
    pub level: Level,
    /// The level's pinyin name, such as `chajinhua`.
    pub name: &'static str,
    pub reward: Option<Reward>,
    pub example: Dice,
    /// How many of the [`Dice::OUTCOMES`] throws land here.
    pub count: u32,
}

impl RuleSet {
    pub fn all() -> impl Iterator<Item = Self> {
        TABLES.iter().map(Self)
    }

    /// The ordinary tiers, largest prize first.
    pub fn tiers(self) -> Vec<Tier> {
        self.0
            .rows
            .iter()
            .filter_map(|row| if let Some(Reward::Prize(tier)) = row.reward { Some(tier) } else { None })
            .collect()
    }

    /// Two of the largest prize, and twice as many at each step down.
    pub fn customary_pool(self) -> Prizes {
        let mut pool = Prizes::default();
        (1..).zip(self.tiers()).for_each(|(step, tier)| pool[tier] = 1 << step);
        pool
    }

    pub fn name(self) -> &'static str {
        self.0.name
    }

    #[inline]
    pub fn rank(self, dice: Dice) -> Rank {
        self.judged().ranks[dice.index()]
    }

    #[inline]
    pub(crate) fn rank_and_reward(self, dice: Dice) -> (Rank, Option<Reward>) {
        let judged = self.judged();
        (judged.ranks[dice.index()], judged.rewards[dice.index()])
    }

    fn judge(self, dice: Dice) -> Rank {
        let (level, row, fit) = self.first_fit(dice);
        let step = |index: usize| row.tiebreak.get(index).map_or(0, |&step| fit.value(step));
        Rank { level, tiebreak: [step(0), step(1)] }
    }

    pub fn is_unbeatable(self, dice: Dice) -> bool {
        self.title_ranks().first().is_some_and(|&(best, _)| self.rank(dice) == best)
    }

    /// Which of the dice made the throw what it is.
    pub fn scoring(self, dice: Dice) -> [bool; 6] {
        self.first_fit(dice).2.scoring
    }

    #[inline]
    pub fn reward(self, level: Level) -> Option<Reward> {
        self.row(level).and_then(|row| row.reward)
    }

    /// The level's pinyin name, such as `chajinhua`.
    pub fn level_name(self, level: Level) -> Option<&'static str> {
        self.row(level).map(|row| row.name)
    }

    /// Every level, best first, counted over all throws.
    pub fn levels(self) -> &'static [LevelSummary] {
        &self.judged().levels
    }

    /// Each rank that plays for the title with its chance, best first.
    pub(crate) fn title_ranks(self) -> &'static [(Rank, f64)] {
        &self.judged().title_ranks
    }

    #[inline]
    fn judged(self) -> &'static Judged {
        self.0.judged.get_or_init(|| {
            let ranks: Vec<Rank> = Dice::all().map(|dice| self.judge(dice)).collect();
            let mut counts: BTreeMap<Rank, u32> = BTreeMap::new();
            ranks.iter().for_each(|&rank| *counts.entry(rank).or_default() += 1);
            let summarise = |(level, row): (Level, &Row)| LevelSummary {
                level,
                name: row.name,
                reward: row.reward,
                example: row.example.parse().expect("the table's examples are dice"),
                count: counts.iter().filter(|(rank, _)| rank.level == level).map(|(_, count)| count).sum(),
            };
            let titles = counts.iter().rev().filter(|(rank, _)| self.reward(rank.level) == Some(Reward::Zhuangyuan));
            Judged {
                rewards: ranks.iter().map(|rank| self.reward(rank.level)).collect(),
                ranks,
                levels: self.rows().map(summarise).collect(),
                title_ranks: titles
                    .map(|(&rank, &count)| (rank, f64::from(count) / f64::from(Dice::OUTCOMES)))
                    .collect(),
            }
        })
    }

    /// The chance that one throw of fair dice plays for `reward`.
    pub fn chance(self, reward: Reward) -> f64 {
        let levels = self.levels().iter().filter(|level| level.reward == Some(reward));
        f64::from(levels.map(|level| level.count).sum::<u32>()) / f64::from(Dice::OUTCOMES)
    }

    fn rows(self) -> impl Iterator<Item = (Level, &'static Row)> {
        (0..self.0.rows.len() as u8).rev().map(Level).zip(self.0.rows)
    }

    #[inline]
    fn row(self, level: Level) -> Option<&'static Row> {
        self.0.rows.iter().rev().nth(level.0.into())
    }

    fn first_fit(self, dice: Dice) -> (Level, &'static Row, Fit) {
        self.rows()
            .find_map(|(level, row)| Some((level, row, row.pattern.fit(dice)?)))
            .expect("the last row fits anything")
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self(&TABLES[0])
    }
}

impl FromStr for RuleSet {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        let table = TABLES.iter().find(|table| table.name == name);
        table.map(Self).ok_or_else(|| RuleError::UnknownRules {
            name: name.to_owned(),
            known: TABLES.each_ref().map(|table| table.name).join(", "),
        })
    }
}

impl PartialEq for RuleSet {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for RuleSet {}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
