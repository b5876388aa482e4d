//! What a piece of text is, judged by itself. The shapes add what its place says.

pub(crate) mod clutter;
pub(crate) mod headcount;
pub(crate) mod heading;
pub(crate) mod label;
pub(crate) mod name;
pub(crate) mod numbering;

use std::{collections::HashSet, sync::OnceLock};

/// Longer text is no heading, label or name, and is not searched for words.
const MAX_JUDGED_BYTES: usize = 1600;
/// In a list's longest phrase: Chinese characters, or English words and the spaces between them.
const MAX_PHRASE: usize = 5;

/// Each traditional character of the word lists, followed by its simplified form.
const SIMPLIFIED: &str = "\
    員员賓宾參参門门單单組组別别級级團团隊队屬属稱称號号臺台檯台計计總总數数備备註注製制審审聯联絡络繫系負负責责時时\
    間间點点報报龍龙餅饼請请謝谢歡欢會会動动項项須须說说場场費费學学編编碼码機机電电話话郵邮狀状態态暱昵稱称寫写輸输\
    選选擇择錄录與与親亲帶带攜携個个兩两婦妇儷俪來来沒没遲迟當当辦办處处廠厂車车財财務务發发銷销場场產产術术採采購购\
    質质運运營营設设後后倉仓儲储訊讯資资師师媽妈爺爷嬤嬷嬸婶孫孙兒儿總总經经長长領领導导緊紧薦荐廳厅樓楼週周無无暫暂\
    預预確确認认調调紹绍範范頁页統统結结獎奖禮礼節节飯饭這这們们嗎吗還还為为於于開开屆届區区職职貴贵記记準准準准過过\
    將将鐘钟廈厦議议訂订體体見见餘余實实應应葷荤雙双齡龄證证隨随陳陈黃黄張张劉刘楊杨吳吴趙赵鄭郑許许羅罗馬马鄧邓馮冯\
    蕭萧葉叶蘇苏呂吕盧卢蔣蒋賴赖莊庄鍾钟韓韩譚谭陸陆賈贾韋韦鄒邹閆闫賀贺顧顾龔龚萬万錢钱嚴严湯汤顏颜溫温藍蓝簡简連连\
    紀纪塗涂喬乔龐庞蘭兰聶聂魯鲁齊齐關关畢毕歐欧陽阳諸诸閻阎華华衛卫鄺邝饒饶鄔邬闕阙駱骆讀读歸归隸隶";

/// Text as the word lists spell it: lower case, half-width and simplified. Each character stays one character.
pub(crate) fn fold(text: &str) -> String {
    static PAIRS: OnceLock<Vec<(char, char)>> = OnceLock::new();
    let pairs = PAIRS.get_or_init(|| {
        let mut pairs: Vec<_> = SIMPLIFIED.chars().step_by(2).zip(SIMPLIFIED.chars().skip(1).step_by(2)).collect();
        pairs.sort_unstable();
        pairs
    });
    let fold_one = |c: char| match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8).to_ascii_lowercase(),
        _ if c.is_whitespace() && c != '\n' => ' ',
        _ if is_han(c) => pairs.binary_search_by_key(&c, |pair| pair.0).map_or(c, |at| pairs[at].1),
        _ => c.to_lowercase().next().unwrap_or(c),
    };
    text[..text.floor_char_boundary(MAX_JUDGED_BYTES)].chars().map(fold_one).collect()
}

pub(crate) fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}')
}

/// Only the letters and digits.
pub(crate) fn squeezed(folded: &str) -> String {
    folded.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Words parted by spaces, with `_` for a space within one. They are compared with [`fold`]ed text.
pub(crate) struct Words {
    list: &'static str,
    set: OnceLock<HashSet<String>>,
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self { list, set: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        self.set
            .get_or_init(|| self.list.split_whitespace().map(|word| word.replace('_', " ")).collect())
            .contains(word)
    }

    pub fn occur_in(&self, text: &str) -> bool {
        edges(text).any(|start| self.begin(&text[start..]).is_some())
    }

    /// What follows the longest word that begins the text.
    pub fn begin<'a>(&self, text: &'a str) -> Option<&'a str> {
        edges(text).skip(1).take(MAX_PHRASE).filter(|&end| self.has(&text[..end])).last().map(|end| &text[end..])
    }

    pub fn end(&self, text: &str) -> bool {
        edges(text).any(|start| self.has(&text[start..]))
    }
}

/// Where a word may begin or end: anywhere but between two letters of an alphabet.
fn edges(text: &str) -> impl Iterator<Item = usize> {
    let mut was_letter = false;
    let starts = text.char_indices().filter(move |&(_, c)| {
        let is_letter = !is_han(c) && c.is_alphabetic();
        !(std::mem::replace(&mut was_letter, is_letter) && is_letter)
    });
    starts.map(|(at, _)| at).chain([text.len()])
}
