//! Putting names in the order in which people look for them.

use icu_collator::{Collator, options::CollatorOptions};

use crate::{Error, Result};

/// Surnames that are not read as the character usually is, each with a character that is only read their way and is
/// hardly anyone's surname. Those of two characters come first.
const READ_AS: &[(&[&str], char)] = &[
    (&["尉迟", "尉遲"], '育'),
    (&["万俟", "萬俟"], '末'),
    (&["长孙", "長孫"], '掌'),
    (&["单于", "單于"], '蝉'),
    (&["澹台", "澹臺"], '坛'),
    (&["曾"], '憎'),
    (&["单", "單"], '擅'),
    (&["解"], '泄'),
    (&["仇"], '球'),
    (&["区", "區"], '鸥'),
    (&["查"], '渣'),
    (&["朴"], '瓢'),
    (&["乐", "樂"], '阅'),
    (&["缪", "繆"], '庙'),
    (&["翟"], '宅'),
    (&["覃"], '勤'),
    (&["沈"], '婶'),
    (&["粘"], '黏'),
    (&["薄"], '驳'),
    (&["卜"], '捕'),
    (&["都"], '督'),
    (&["阚", "闞"], '瞰'),
    (&["隗"], '伟'),
    (&["种", "種", "重"], '虫'),
    (&["召"], '哨'),
    (&["折"], '舌'),
    (&["句"], '沟'),
    (&["员", "員"], '孕'),
    (&["秘"], '必'),
    (&["繁"], '婆'),
    (&["洗"], '险'),
    (&["乜"], '孽'),
    (&["祭"], '债'),
    (&["能"], '耐'),
    (&["长", "長"], '肠'),
    (&["任"], '人'),
    (&["华", "華"], '话'),
    (&["纪", "紀"], '己'),
    (&["燕"], '烟'),
];

/// In the order of pinyin, with Latin names after.
pub(super) fn sort_by_name<T>(rows: &mut [T], name: impl Fn(&T) -> &str) -> Result<()> {
    let chinese: icu_locale_core::Locale = "zh".parse().map_err(Error::unexpected)?;
    let collator = Collator::try_new(chinese.into(), CollatorOptions::default()).map_err(Error::unexpected)?;
    rows.sort_by_cached_key(|row| {
        let name = name(row);
        let own_reading = READ_AS.iter().find(|(surnames, _)| surnames.iter().any(|surname| name.starts_with(surname)));
        let read: String = own_reading.map(|&(_, alike)| alike).into_iter().chain(name.chars()).collect();
        let mut key = Vec::new();
        let Ok(()) = collator.write_sort_key_to(&read, &mut key);
        key
    });
    Ok(())
}
