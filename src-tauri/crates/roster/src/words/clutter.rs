//! What stands around the names: titles, notices, times, notes, totals and remarks.

use super::{Words, fold, is_han, label, squeezed};
use crate::Use;

static TOTALS: Words =
    Words::new("合计 总计 小计 共计 总共 总人数 人数 总数 应到 实到 total totals subtotal grand_total count headcount");
/// Labels of what is said about a list. The names after them are not guests.
static NOTES: Words = Words::new(
    "注 备注 附注 说明 注意 提示 温馨提示 制表 制表人 制表日期 填表人 填表日期 填报人 审核 审核人 审批 审批人 批准 \
     批准人 复核 经办人 联系人 联络人 联系电话 联系方式 电话 负责人 组织者 发起人 主办 主办方 主办单位 承办 承办人 \
     签字 盖章 时间 日期 地点 地址 费用 主题 活动时间 活动地点 集合时间 集合地点 截止时间 导出时间 打印时间 来源 \
     数据来源 note notes nb ps source contact date time when where venue location address organiser organizer \
     subject prepared_by approved_by checked_by exported exported_by generated updated printed",
);
static EXAMPLES: Words = Words::new("例 例如 例子 示例 范例 样例 举例 如 格式 e.g. e.g eg example sample format");
/// Words of invitations and titles, which no name holds.
static NOTICES: Words = Words::new(
    "名单 名册 名录 博饼 报名 接龙 中秋 聚餐 晚宴 晚会 宴会 活动 通知 注意 事项 须知 集合 截止 入场 签到 地点 时间 \
     食堂 酒店 餐厅 大家 各位 谢谢 感谢 欢迎 以上 以下 如下 请 自带 准时 统计 安排 分桌 座位 一览 汇总 登记 信息 \
     填写 今晚 明晚 今天 明天 晚上 下午 上午 中午 本周 下周 奖品 费用 联系 收到 好的 快乐 完毕 未完 更新 我们 你们 \
     的话 记得 不要 需要 可以 还有 已经 list roster guestlist attendees participants guests please thanks thank_you \
     rsvp sign_up signup sign-up deadline welcome party dinner banquet festival mid-autumn mooncake bobing seating \
     tonight tomorrow everyone reminder meeting event report see_you end_of sent_from dice_night game_night http \
     https www regards cheers",
);
/// What people add after their name.
static REMARKS: Words = Words::new(
    "素食 吃素 全素 不吃 忌口 清真 过敏 晚点 晚到 迟到 早退 早走 提前 参加 出席 已交 已付 未交 未付 缴费 开车 自驾 \
     坐车 可能 也许 代报 帮报 替 儿童 小孩 孩子 vegan vegetarian veggie halal kosher allergy allergic gluten late \
     maybe yes paid unpaid confirmed attending coming arriving bringing kids",
);
static ABSENCES: Words = Words::new(
    "不参加 未参加 不能参加 无法参加 不出席 未出席 不来 不去 来不了 去不了 不能来 没空 请假 缺席 取消 退出 出差 \
     离职 候补 婉拒 拒绝 退款 ❌ declined decline cancelled canceled absent regrets apologies refunded withdrawn \
     waitlist waitlisted not_attending not_coming not_going unable cannot can't can’t won't won’t sorry",
);
/// In lower case only, as Will, An and To are names.
static SMALL_WORDS: Words =
    Words::new("the is are be will at for to of in by with from if we you your our me my it this not no and or up all");
static EMPTY_SEATS: Words = Words::new("空 空位 空座 空缺 无 empty vacant none");
static DAYS: Words = Words::new("monday tuesday wednesday thursday friday saturday sunday");
static MONTHS: Words = Words::new("sep sept september oct october");

/// Clutter that is plain wherever it stands.
pub(crate) fn of(text: &str) -> Option<Use> {
    let folded = fold(text);
    let bare = folded.trim_start_matches(|c: char| !c.is_alphanumeric());
    if folded.chars().all(|c| "-–—_=:~*·.。…/\\|+ ".contains(c)) || EMPTY_SEATS.has(&squeezed(&folded)) {
        Some(Use::Blank)
    } else if is_total(bare) {
        Some(Use::Total)
    } else if is_note(bare) {
        Some(Use::Note)
    } else if is_example(text) {
        Some(Use::Example)
    } else if ["#接", "```", "sep="].iter().any(|mark| folded.starts_with(mark)) {
        Some(Use::Notice)
    } else {
        None
    }
}

/// `合 计`, `共12人`, `Total: 12`.
fn is_total(folded: &str) -> bool {
    let unspaced = folded.replace(' ', "");
    let counted = unspaced.trim_start_matches(['共', '有']).strip_suffix(['人', '位', '名']);
    let is_count = counted.is_some_and(|count| count.parse::<u32>().is_ok() || unspaced.starts_with('共'));
    let is_headed = match folded.starts_with(is_han) {
        true => TOTALS.begin(&unspaced).is_some(),
        false => TOTALS.begin(folded).is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic)),
    };
    is_count || is_headed || folded.starts_with("total ")
}

fn is_note(folded: &str) -> bool {
    let is_labelled = label::split(folded).is_some_and(|(label, _)| NOTES.has(label) || NOTES.has(&squeezed(label)));
    is_labelled || NOTES.has(folded) || ["备注", "制表"].iter().any(|word| folded.replace(' ', "").starts_with(word))
}

pub(crate) fn is_example(text: &str) -> bool {
    let folded = fold(text);
    let stands_apart = |rest: &str| rest.starts_with([' ', ':', ')', ',']) || rest.is_empty() && folded != "如";
    EXAMPLES.begin(folded.trim_start_matches('(')).is_some_and(stands_apart) || folded.ends_with("示例)")
}

/// A title, a time or a sentence of an invitation.
pub(crate) fn is_notice(text: &str) -> bool {
    let folded = fold(text);
    NOTICES.occur_in(&folded) || has_time(&folded) || folded.starts_with("# ")
}

pub(crate) fn is_absence(text: &str) -> bool {
    ABSENCES.occur_in(&fold(text))
}

/// Words about something, rather than a name.
pub(crate) fn is_prose(text: &str) -> bool {
    let folded = fold(text);
    let is_sentence =
        text.contains(' ') && text.contains(char::is_uppercase) && text.split(' ').any(|word| SMALL_WORDS.has(word))
            || text.split(' ').filter(|word| SMALL_WORDS.has(word)).count() > 1;
    let is_spoken = folded.chars().count() > 3 && folded.contains(['我', '你', '您', '了', '吗', '就', '吧', '呢']);
    is_sentence
        || is_spoken
        || has_time(&folded)
        || [&NOTICES, &REMARKS, &ABSENCES].iter().any(|words| words.occur_in(&folded))
}

/// For two or three characters that begin with a family name.
pub(super) fn opens_as_prose(folded: &str) -> bool {
    folded.starts_with('周') && folded.ends_with(['见', '晚', '前', '到', '来'])
        || [&NOTICES, &REMARKS, &ABSENCES, &TOTALS, &NOTES].iter().any(|words| words.begin(folded).is_some())
}

/// `18:30`, `9/25`, `2026-09-25`, `9月25日`, `六点`, `7pm`, `周五晚上`, `25 Sept`.
pub(super) fn has_time(folded: &str) -> bool {
    let chars: Vec<char> = folded.chars().collect();
    let at = |index: usize| chars.get(index).copied().unwrap_or(' ');
    let is_time_at = |index: usize| {
        let (here, next, then) = (at(index), at(index + 1), at(index + 2));
        let is_day = "周期拜".contains(here) && "一二三四五六日天".contains(next);
        here.is_ascii_digit()
            && ("年月日点时".contains(next) && then != '级'
                || ":/.-".contains(next) && then.is_ascii_digit()
                || "ap".contains(next) && then == 'm')
            || "一二两三四五六七八九十".contains(here) && "点月".contains(next) && chars.len() > 3
            || is_day && chars.iter().take_while(|&&c| is_han(c)).count() > 3
    };
    (0..chars.len()).any(is_time_at)
        || DAYS.occur_in(folded)
        || folded.contains(char::is_numeric) && MONTHS.occur_in(folded)
}

pub(crate) fn opens_with_absence(text: &str) -> bool {
    let folded = fold(text);
    ABSENCES.begin(["以下", "已", "因故"].iter().fold(&*folded, |rest, word| rest.trim_start_matches(word))).is_some()
}

/// Names the list itself, whoever's list it is: 陈家中秋博饼名单.
pub(crate) fn is_title(text: &str) -> bool {
    let folded = fold(text);
    ["名单", "名册", "博饼", "晚宴", "聚餐", "分桌"].iter().any(|word| folded.contains(word)) || opens_with_day(text)
}

/// 周三前截止 and `周五 18:30` begin with a day, though 周 is a family name.
pub(crate) fn opens_with_day(text: &str) -> bool {
    let day = text.strip_prefix(['周', '週']).and_then(|rest| rest.strip_prefix(|c| "一二三四五六日天".contains(c)));
    day.is_some_and(|rest| {
        rest.chars().take_while(|&c| is_han(c)).count() > 1 || !rest.starts_with(is_han) && is_notice(rest)
    })
}
