//! A rule set is an ordered table of data, and one judge walks it.

use std::{collections::BTreeMap, fmt, str::FromStr, sync::OnceLock};

use crate::{
    Dice, Level, Rank, Reward, RuleError, Tier,
    pattern::{
        Fit,
        Pattern::{self, Alike, Anything, Exactly, Of},
        Tiebreak::{self, Face, HigherSpare, LowerSpare},
    },
};

struct Row {
    name: &'static str,
    pattern: Pattern,
    tiebreak: &'static [Tiebreak],
    reward: Option<Reward>,
    example: &'static str,
}

const fn title(name: &'static str, pattern: Pattern, tiebreak: &'static [Tiebreak], example: &'static str) -> Row {
    Row { name, pattern, tiebreak, reward: Some(Reward::Zhuangyuan), example }
}

const fn prize(name: &'static str, pattern: Pattern, tier: Tier, example: &'static str) -> Row {
    Row { name, pattern, tiebreak: &[], reward: Some(Reward::Prize(tier)), example }
}

struct Table {
    name: &'static str,
    /// Best first; the first row that fits decides, and the last fits anything.
    rows: &'static [Row],
    judged: OnceLock<Judged>,
}

/// What the judge says of every throw, worked out once.
struct Judged {
    ranks: Vec<Rank>,
    levels: Vec<LevelSummary>,
    title_ranks: Vec<(Rank, f64)>,
}

#[rustfmt::skip]
static XIAMEN: Table = Table {
    name: "xiamen",
    rows: &[
        title("chajinhua", Exactly([1, 1, 4, 4, 4, 4]), &[],                        "444411"),
        title("liubeihong", Of { count: 6, face: 4 },   &[],                        "444444"),
        title("biandijin", Of { count: 6, face: 1 },    &[],                        "111111"),
        title("liubohei",  Alike(6),                    &[Face],                    "666666"),
        title("wuwang",    Of { count: 5, face: 4 },    &[HigherSpare],             "444446"),
        title("wuzi",      Alike(5),                    &[Face, HigherSpare],       "333336"),
        title("sihong",    Of { count: 4, face: 4 },    &[HigherSpare, LowerSpare], "444462"),
        prize("duitang",   Exactly([1, 2, 3, 4, 5, 6]), Tier::Duitang,              "123456"),
        prize("sanhong",   Of { count: 3, face: 4 },    Tier::Sanhong,              "444235"),
        prize("sijin",     Alike(4),                    Tier::Sijin,                "222235"),
        prize("erju",      Of { count: 2, face: 4 },    Tier::Erju,                 "442356"),
        prize("yixiu",     Of { count: 1, face: 4 },    Tier::Yixiu,                "422356"),
        Row { name: "nothing", pattern: Anything, tiebreak: &[], reward: None, example: "122356" },
    ],
    judged: OnceLock::new(),
};

static TABLES: [&Table; 1] = [&XIAMEN];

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
    pub fn name(self) -> &'static str {
        self.0.name
    }

    pub fn rank(self, dice: Dice) -> Rank {
        self.judged().ranks[dice.index()]
    }

    fn judge(self, dice: Dice) -> Rank {
        let (level, row, fit) = self.first_fit(dice);
        let step = |index: usize| row.tiebreak.get(index).map_or(0, |&step| fit.value(step));
        Rank { level, tiebreak: [step(0), step(1)] }
    }

    /// Which of the dice made the throw what it is.
    pub fn scoring(self, dice: Dice) -> [bool; 6] {
        self.first_fit(dice).2.scoring
    }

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
        Self(&XIAMEN)
    }
}

impl FromStr for RuleSet {
    type Err = RuleError;

    fn from_str(name: &str) -> Result<Self, RuleError> {
        let table = TABLES.into_iter().find(|table| table.name == name);
        table.map(Self).ok_or_else(|| RuleError::UnknownRules {
            name: name.to_owned(),
            known: TABLES.map(|table| table.name).join(", "),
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
