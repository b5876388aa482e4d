//! What names a table or a group.

use super::{Words, clutter, fold, is_han, name, numbering, squeezed};
use crate::{Guest, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Table(String),
    Group(String),
}

impl Label {
    /// What is known of the guest already comes first.
    pub fn apply(&self, guest: &mut Guest) {
        match self {
            Self::Group(group) => guest.group.get_or_insert_with(|| group.clone()),
            Self::Table(table) => guest.table.get_or_insert_with(|| table.clone()),
        };
    }
}

static TABLE_WORDS: Words = Words::new("table tbl 桌 桌号 桌次");
static NUMBER_WORDS: Words = Words::new("one two three four five six seven eight nine ten eleven twelve");
/// Before "table", these ask for one or speak of one, and name none.
static NO_TABLE_NAMES: Words =
    Words::new("a the per each any one same my our your which what assigned preferred seating dinner no new old");
/// Endings that no name has.
static GROUP_ENDINGS: Words = Words::new(
    "部 部门 组 室 处 办 中心 车间 公司 集团 学院 大学 团队 分队 支行 分行 亲友 同事 同学们 team dept department \
     office inc ltd",
);
/// Endings of groups, and also of a few names.
static LIKELY_GROUP_ENDINGS: Words = Words::new("科 班 队 厂 院 系 店 局 所 区 届 级 family group class");
static GROUPS: Words = Words::new(
    "财务 研发 销售 行政 人事 人力 人力资源 市场 技术 生产 采购 品质 质检 运营 客服 设计 后勤 仓储 物流 法务 产品 \
     测试 工程 业务 管理层 男方 女方 同学 朋友 sales finance marketing engineering hr it r&d operations ops legal \
     support accounting accounts admin design product research human_resources staff alumni management friends vip",
);
static GROUP_WORDS: Words = Words::new("team group class");

/// `财务部：陈一` is a label and what follows it; `18:30` is not.
pub(crate) fn split(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once([':', '：'])?;
    let is_time = label.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric);
    (!is_time && !rest.starts_with("//") && label.len() < 120 && label.contains(char::is_alphabetic))
        .then(|| (label.trim(), rest.trim()))
}

/// Without the brackets, numbering, colon and count that a heading may have: `一、【财务部】（2人）：`.
pub(crate) fn bare(text: &str) -> &str {
    let is_ornament = |c: char| c.is_whitespace() || "【】[]「」《》#*=-—_:：■●◆▲★".contains(c);
    let text = text.trim_matches(is_ornament);
    let text = numbering::after_chinese_number(text).unwrap_or(text);
    let is_count = |rest: &str| rest.trim_start_matches(['共', ' ']).starts_with(char::is_numeric);
    let counted = text.rsplit_once(['(', '（']).filter(|(_, rest)| is_count(rest) && rest.ends_with([')', '）']));
    let counted = counted.or_else(|| text.rsplit_once(' ').filter(|(_, rest)| is_count(rest) && rest.ends_with('人')));
    counted.map_or(text, |(label, _)| label).trim_matches(is_ornament)
}

pub(crate) fn of(text: &str) -> Option<Label> {
    if text.len() > 120 {
        return None;
    }
    let bare = bare(text);
    let folded = fold(bare);
    let own = || text::line(bare, text::MAX_NAME).ok().flatten();
    if is_table(&folded) {
        own().map(Label::Table)
    } else if is_group(bare, &folded) {
        own().map(Label::Group)
    } else {
        None
    }
}

fn is_table(folded: &str) -> bool {
    // `第1桌（主桌）` goes by its first part.
    let folded = folded.split('(').next().unwrap_or_default().trim();
    let is_number = |rest: &str| {
        let rest = squeezed(rest);
        let rest = rest.trim_start_matches("no");
        !rest.is_empty() && (rest.len() == 1 || rest.chars().all(numbering::is_numeral) || NUMBER_WORDS.has(rest))
    };
    let unspaced = folded.replace(' ', "");
    let is_ordinal = unspaced.strip_suffix(['桌', '台', '席', '围']).is_some_and(|before| {
        let number = before.trim_matches(['第', '号']);
        let is_lettered = number.len() <= 4 && number.chars().all(|c| c.is_ascii_alphanumeric());
        (unspaced.ends_with('桌') || number != before) && (is_number(number) || is_lettered && !number.is_empty())
    });
    // 主桌 and 贵宾桌, but not 陈一主桌.
    let is_named = folded.strip_suffix('桌').is_some_and(|before| {
        let is_name_too = before.chars().count() > 2 && name::begins_with_one(before);
        (1..=4).contains(&before.chars().count())
            && before.chars().all(is_han)
            && !before.contains(['共', '分', '每'])
            && !is_name_too
    });
    is_named || is_ordinal || is_named_in_english(folded) || TABLE_WORDS.begin(folded).is_some_and(is_number)
}

/// "VIP Table", "Kids' Table" and "Uncle Ben's table", but not "Ana head table".
fn is_named_in_english(folded: &str) -> bool {
    folded.strip_suffix(" table").is_some_and(|name| {
        let most_words = if name.ends_with("'s") || name.ends_with("’s") { 2 } else { 1 };
        name.split(' ').count() <= most_words
            && name.chars().all(|c| c.is_alphabetic() && !is_han(c) || "'’ ".contains(c))
            && !NO_TABLE_NAMES.has(name)
    })
}

/// 大伯家 and 我们家, but not 大家.
pub(crate) fn is_household(bare: &str) -> bool {
    let folded = fold(bare);
    folded.strip_suffix('家').is_some_and(|whose| {
        ["我", "我们", "咱", "咱们"].contains(&whose) || name::likeness(whose) == name::Likeness::Plain
    })
}

fn is_group(bare: &str, folded: &str) -> bool {
    // `陈一 财务部` and `Ana, Sales team` hold a name too.
    let has_parts = folded.contains([',', '、', ';', ':', '(', '/', '-', '+', '—', '_', '\n'])
        || bare.contains('\t')
        || (folded.contains(is_han) && folded.contains(' '));
    let begins_with_family_name = folded.chars().next().is_some_and(|first| name::is_family_name(&first.to_string()));
    let may_be_name = begins_with_family_name && folded.chars().count() <= 3 && !folded.contains(char::is_numeric);
    let is_lettered = GROUP_WORDS.begin(folded).is_some_and(|rest| rest.starts_with(' ') && !rest[1..].contains(' '));
    !has_parts
        && folded.chars().count() > 1
        && after_name(bare).is_none()
        && (is_surely_one(folded) || is_lettered || LIKELY_GROUP_ENDINGS.end(folded) && !may_be_name)
        && !(clutter::is_prose(bare) && !GROUPS.has(folded) && !folded.ends_with('部'))
}

/// 陈一舟财务部 has a name before a department.
pub(crate) fn after_name(text: &str) -> Option<(&str, &str)> {
    let (name, group) = text.split_at(text.char_indices().nth(3)?.0);
    let is_department =
        group.starts_with(is_han) && GROUPS.begin(&fold(group)).is_some_and(|rest| rest.is_empty() || rest == "部");
    (is_department && name::is_full_name(&fold(name))).then_some((name, group))
}

/// 市场部王丽娜 and 1号桌陈一 have a label before a name. 销售部华南区 is one label.
pub(crate) fn before_name(text: &str) -> Option<(&str, &str)> {
    if !(10..=60).contains(&text.len()) || name::is_full_name(&fold(text)) {
        return None;
    }
    let cuts = text.char_indices().rev().skip(1).take(3).map(|(at, _)| text.split_at(at));
    let cut = cuts.filter(|(label, name)| name::is_full_name(&fold(name)) && of(label).is_some()).last()?;
    (of(text).is_none() && !clutter::is_prose(text)).then_some(cut)
}

/// For two or three characters that may begin with a family name.
pub(super) fn is_surely_one(folded: &str) -> bool {
    GROUPS.has(folded) || GROUP_ENDINGS.end(folded.trim_end_matches('.')) || folded.ends_with('桌')
}

/// "1.0", "01" and "１" are all table 1.
pub(crate) fn table_name(text: &str) -> String {
    let digits = fold(text);
    match digits.trim_start_matches('\'').parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && (0.0..1e6).contains(&number) => number.to_string(),
        _ => text.to_owned(),
    }
}
