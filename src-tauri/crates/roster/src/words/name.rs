//! How much a piece of text looks like one person's name.

use super::{Words, clutter, fold, is_han, label};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// Words of another kind: a notice, a remark, a department, a number.
    None,
    /// A name only where a heading or a number says that one is meant, such as a long nickname.
    Unlikely,
    /// Nothing speaks against it.
    Possible,
    /// A Chinese family name with a given name, or what a relative is called.
    Plain,
}

const FAMILY_NAMES: &str = "\
    王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖萧田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔\
    谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫阎段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文施洪辛\
    柯庄温颜季鲁葛伍俞章詹游翁卓纪欧蓝简连涂阮柳童尤骆梅庞兰聂齐关毕华卫邝饶邬阙倪殷耿焦岳申祝左舒包凌甘裴符霍苗曲盛\
    靳池巫古房宁樊邢安牛佘蒲屈鲍柴甄麦凃粘戚解牟艾路管祁喻滕隋冉宫穆卜瞿褚娄窦岑景党费冷席米柏宗桂佟臧闵苟卞姬仇栾刁\
    沙荣寇桑郎丛仲虞敖巩苑迟官封谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳";
static DOUBLE_FAMILY_NAMES: Words =
    Words::new("欧阳 司马 上官 诸葛 司徒 东方 皇甫 夏侯 慕容 令狐 尉迟 端木 公孙 长孙 宇文 张简 范姜");
/// How relatives and seniors are called, alone or after a name.
static TITLES: Words = Words::new(
    "爸 妈 爷 奶 公 婆 嬷 伯 叔 婶 姑 姨 舅 哥 姐 姊 弟 妹 嫂 姥 姐夫 妹夫 姑父 姑丈 姨父 姨丈 儿子 女儿 孙子 孙女 \
     伯父 伯母 舅父 舅母 姑母 姨母 祖父 祖母 媳妇 女婿 \
     宝 老师 先生 女士 小姐 太太 夫人 师傅 教授 博士 医生 经理 主任 老板",
);
static BARE_TITLES: Words = Words::new("mr mrs ms miss dr prof");
static ENGLISH_TITLES: Words = Words::new(
    "aunt auntie aunty uncle cousin grandma grandpa granny tita tito lola lolo ate kuya achi ahia ahma angkong",
);
/// What keeps a place for somebody.
static PLACEHOLDERS: Words = Words::new(
    "待定 未定 待确认 待补 暂无 未知 匿名 未填 预留 机动 同上 其他 家属 tbd tba tbc n/a null nil unknown anonymous \
     undefined true false reserved",
);

pub(crate) fn is_family_name(folded: &str) -> bool {
    folded.chars().count() == 1 && FAMILY_NAMES.contains(folded) || DOUBLE_FAMILY_NAMES.has(folded)
}

/// Whether text begins as a Chinese name does, whatever follows.
pub(crate) fn begins_with_one(text: &str) -> bool {
    let first_word = text.split(|c: char| !is_han(c)).next().unwrap_or_default();
    likeness(&first_word.chars().take(3).collect::<String>()) == Likeness::Plain
}

pub(crate) fn likeness(text: &str) -> Likeness {
    if !text.contains(char::is_alphabetic) || text.len() > 400 || text::line(text, text::MAX_NAME).is_err() {
        return Likeness::None;
    }
    let folded = fold(text);
    if is_full_name(&folded) {
        return Likeness::Plain;
    }
    let is_error = folded.starts_with('#') && folded.ends_with(['!', '?', 'a']);
    if is_error
        || folded.contains([':', '?', '\u{fffd}'])
        || is_contact(&folded)
        || PLACEHOLDERS.has(folded.trim_matches(['(', ')']))
        || BARE_TITLES.has(folded.trim_end_matches('.'))
        || clutter::is_prose(text) && !is_told_by_place(text)
        || label::of(text).is_some()
    {
        return Likeness::None;
    }
    let han = folded.chars().filter(|&c| is_han(c)).count();
    let is_odd = |c: char| "=<>{}|\\^~$%*!§©«¬®¯°±²³µ¶¹»¼½¾¿×÷¡¢£¤¥¦".contains(c);
    let is_transliterated = folded.contains(['·', '•', '・', '‧', '.']);
    // 乌云其木格 is a name, and 周末有人吗 is not.
    let most_han = if folded.contains(|c| "的是在有不要都也".contains(c)) { 4 } else { 5 };
    let is_long = han > most_han && !is_transliterated && !folded.contains('(') || folded.split(' ').count() > 6;
    if han > 0 && han <= 6 && (TITLES.end(&folded) || han <= 3 && folded.starts_with(['阿', '小', '老'])) {
        Likeness::Plain
    } else if folded.contains(is_odd) || is_long {
        Likeness::Unlikely
    } else if han > 1 && is_full_name(folded.split(|c| !is_han(c)).next().unwrap_or_default()) {
        Likeness::Plain
    } else {
        Likeness::Possible
    }
}

/// "Auntie Siew Ling from Penang" is how a family tells her from the other one.
fn is_told_by_place(text: &str) -> bool {
    text.split_once(" from ").is_some_and(|(who, place)| {
        let title = fold(who.split([' ', '.']).next().unwrap_or_default());
        (ENGLISH_TITLES.has(&title) || BARE_TITLES.has(&title))
            && place.starts_with(char::is_uppercase)
            && ![who, place].into_iter().any(clutter::is_prose)
    })
}

/// 王中秋 is a name though 中秋 is a word of notices; 周五见 and 文体部 are not.
pub(super) fn is_full_name(folded: &str) -> bool {
    let starts: Vec<usize> = folded.char_indices().map(|(at, _)| at).take(5).collect();
    let has_family_name = match starts.len() {
        2 | 3 => is_family_name(&folded[..starts[1]]) || starts.len() == 3 && is_family_name(&folded[..starts[2]]),
        4 => is_family_name(&folded[..starts[2]]),
        _ => false,
    };
    has_family_name && folded.chars().all(is_han) && !clutter::opens_as_prose(folded) && !label::is_surely_one(folded)
}

/// Two names with nothing between them.
pub(crate) fn run_together(text: &str) -> Option<[&str; 2]> {
    let (at, _) = text.char_indices().nth(3).filter(|_| text.chars().count() == 6)?;
    let halves = [&text[..at], &text[at..]];
    halves.iter().all(|half| is_full_name(&fold(half))).then_some(halves)
}

/// A telephone number or an address for mail.
pub(crate) fn is_contact(text: &str) -> bool {
    let is_phone = text.chars().filter(char::is_ascii_digit).count() >= 10
        && text.chars().all(|c| c.is_ascii_digit() || "+-() ".contains(c));
    is_phone
        || !text.contains(' ')
            && text.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// Such as `1005` or `XM-0042`.
pub(crate) fn is_staff_number(text: &str) -> bool {
    let digits = text.trim_start_matches(|c: char| c.is_ascii_uppercase() || c == '-');
    (3..10).contains(&digits.len()) && text.len() - digits.len() <= 4 && digits.chars().all(|c| c.is_ascii_digit())
}
