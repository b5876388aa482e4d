//! The rule sets, each a fixed table. Best first: the first row that fits decides, and the last fits anything.

use crate::{
    Reward, Tier,
    pattern::{
        Pattern::{self, Alike, Anything, Exactly, Of, StraightOrTriples},
        Tiebreak::{self, Face, HigherSpare, LowerSpare, SpareSum},
    },
};

pub(crate) struct Row {
    pub(crate) name: &'static str,
    pub(crate) pattern: Pattern,
    pub(crate) tiebreak: &'static [Tiebreak],
    pub(crate) reward: Option<Reward>,
    pub(crate) example: &'static str,
}

const fn title(name: &'static str, pattern: Pattern, tiebreak: &'static [Tiebreak], example: &'static str) -> Row {
    Row { name, pattern, tiebreak, reward: Some(Reward::Zhuangyuan), example }
}

const fn prize(name: &'static str, pattern: Pattern, tier: Tier, example: &'static str) -> Row {
    Row { name, pattern, tiebreak: &[], reward: Some(Reward::Prize(tier)), example }
}

#[rustfmt::skip]
pub(crate) const XIAMEN: &[Row] = &[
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
];

#[rustfmt::skip]
pub(crate) const XIAMEN_SUM: &[Row] = &[
    title("chajinhua", Exactly([1, 1, 4, 4, 4, 4]), &[],                        "444411"),
    title("liubeihong", Of { count: 6, face: 4 },   &[],                        "444444"),
    title("biandijin", Of { count: 6, face: 1 },    &[],                        "111111"),
    title("liubohei",  Alike(6),                    &[Face],                    "666666"),
    title("wuwang",    Of { count: 5, face: 4 },    &[HigherSpare],             "444446"),
    title("wuzi",      Alike(5),                    &[HigherSpare, Face],       "333336"),
    title("sihong",    Of { count: 4, face: 4 },    &[SpareSum],                "444462"),
    prize("duitang",   Exactly([1, 2, 3, 4, 5, 6]), Tier::Duitang,              "123456"),
    prize("sanhong",   Of { count: 3, face: 4 },    Tier::Sanhong,              "444235"),
    prize("sijin",     Alike(4),                    Tier::Sijin,                "222235"),
    prize("erju",      Of { count: 2, face: 4 },    Tier::Erju,                 "442356"),
    prize("yixiu",     Of { count: 1, face: 4 },    Tier::Yixiu,                "422356"),
    Row { name: "nothing", pattern: Anything, tiebreak: &[], reward: None, example: "122356" },
];

#[rustfmt::skip]
pub(crate) const PHILIPPINES: &[Row] = &[
    title("chajinhua", Exactly([1, 1, 4, 4, 4, 4]), &[],                        "444411"),
    title("liubeihong", Of { count: 6, face: 4 },   &[],                        "444444"),
    title("biandijin", Of { count: 6, face: 1 },    &[],                        "111111"),
    title("liubohei",  Alike(6),                    &[Face],                    "666666"),
    title("wuwang",    Of { count: 5, face: 4 },    &[HigherSpare],             "444446"),
    title("wuzi",      Alike(5),                    &[HigherSpare, Face],       "333336"),
    title("sihong",    Of { count: 4, face: 4 },    &[SpareSum],                "444462"),
    prize("duitang",   StraightOrTriples,           Tier::Duitang,              "123456"),
    prize("sijin",     Alike(4),                    Tier::Sijin,                "222235"),
    prize("sanhong",   Of { count: 3, face: 4 },    Tier::Sanhong,              "444235"),
    prize("erju",      Of { count: 2, face: 4 },    Tier::Erju,                 "442356"),
    prize("yixiu",     Of { count: 1, face: 4 },    Tier::Yixiu,                "422356"),
    Row { name: "nothing", pattern: Anything, tiebreak: &[], reward: None, example: "122356" },
];
