//! Which row holds the headings, which columns hold what, and which rows are people.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

use super::{Grid, Guest, MAX_PEOPLE, too_many};
use crate::{Result, RosterError, text};

const NAME: &str = "姓名 名字 人员 人員 员工 員工 员工姓名 員工姓名 人员姓名 宾客 賓客 嘉宾 嘉賓 参加者 參加者 玩家 \
                    name names fullname guest guests guestname player attendee employee employeename participant";
const GROUP: &str = "部门 部門 单位 單位 组别 組別 小组 小組 分组 分組 班级 班級 科室 家庭 团队 團隊 所属部门 所屬部門 部门名称 \
                     group team department dept family division class unit";
const TABLE: &str = "桌号 桌號 桌次 桌 桌位 台号 席号 分桌 table tableno tablenumber tablenum tbl";
const TOTALS: [&str; 12] =
    ["合计", "合計", "总计", "總計", "小计", "小計", "共计", "共計", "总人数", "备注", "備註", "制表"];
const HEADER_WITHIN: usize = 30;

/// Rows and columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Layout {
    /// The row of headings; people start below it.
    pub header: Option<usize>,
    pub name: usize,
    pub group: Option<usize>,
    pub table: Option<usize>,
}

fn is_heading(cell: &str, known: &str) -> bool {
    let cell = cell.nfkc().collect::<String>().to_lowercase();
    // "姓名 (Name)" and "Name / 姓名" count by either part.
    let parts =
        cell.split(['(', '/', '\n']).map(|part| part.chars().filter(|c| c.is_alphanumeric()).collect::<String>());
    parts.take(2).any(|part| known.split(' ').any(|word| word == part))
}

pub(super) fn headings_in(row: &[String]) -> usize {
    [NAME, GROUP, TABLE].into_iter().filter(|known| row.iter().any(|cell| is_heading(cell, known))).count()
}

/// A total, a remark or a comment.
pub(super) fn is_note(cell: &str) -> bool {
    let word: String = cell.to_lowercase().chars().filter(|c| !c.is_whitespace()).collect();
    let is_count = word.trim_start_matches('共').strip_suffix('人').is_some_and(|count| count.parse::<u32>().is_ok());
    let is_english = ["total", "totals", "grandtotal", "subtotal", "note", "notes", "source"]
        .contains(&word.split([':', '：']).next().unwrap_or_default());
    is_count
        || is_english
        || TOTALS.iter().any(|total| word.starts_with(total))
        || ["# ", "#接", "```", "sep="].iter().any(|mark| cell.starts_with(mark))
}

fn is_rule(row: &[String]) -> bool {
    row.iter().all(|cell| cell.chars().all(|c| "-:= ".contains(c)))
}

/// The likeliest layout, and why it cannot be trusted if it cannot.
pub(super) fn detect(grid: &Grid) -> (Layout, Option<RosterError>) {
    let named =
        grid.iter().take(HEADER_WITHIN).enumerate().filter(|(_, row)| row.iter().any(|cell| is_heading(cell, NAME)));
    if let Some((header, row)) = named.rev().max_by_key(|(_, row)| headings_in(row)) {
        let [names, groups, tables] = [NAME, GROUP, TABLE]
            .map(|known| (0..row.len()).filter(|&column| is_heading(&row[column], known)).collect::<Vec<_>>());
        let doubled = [&names, &groups, &tables].into_iter().find(|columns| columns.len() > 1);
        let doubt = doubled.map(|columns| RosterError::Columns {
            headings: columns.iter().map(|&column| row[column].as_str()).collect::<Vec<_>>().join(", "),
        });
        return (
            Layout {
                header: Some(header),
                name: names[0],
                group: groups.first().copied(),
                table: tables.first().copied(),
            },
            doubt,
        );
    }
    // Without headings, only a lone column of words is surely names. Running numbers beside it say nothing.
    let rows: Vec<&Vec<String>> =
        grid.iter().filter(|row| !is_rule(row) && !row.iter().any(|cell| is_note(cell))).collect();
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty());
    let is_running = |column: &usize| {
        cells(*column).zip(1_usize..).all(|(cell, number)| cell.trim_end_matches(['.', '、']).parse() == Ok(number))
    };
    let telling: Vec<usize> =
        (0..rows.iter().map(|row| row.len()).max().unwrap_or(0)).filter(|column| !is_running(column)).collect();
    let name = telling.iter().copied().find(|&column| cells(column).any(|cell| cell.contains(char::is_alphabetic)));
    (Layout { name: name.unwrap_or(0), ..Layout::default() }, (telling.len() > 1).then_some(RosterError::Headings))
}

impl Layout {
    pub(super) fn people(&self, grid: &Grid) -> Result<Vec<Guest>> {
        let headings = self.header.and_then(|row| grid.get(row));
        let mut people = Vec::new();
        for (index, row) in grid.iter().enumerate().skip(self.header.map_or(0, |row| row + 1)) {
            let cell = |column: Option<usize>| {
                column.and_then(|column| row.get(column)).map(|cell| tidy(cell)).filter(|cell| !cell.is_empty())
            };
            let name = cell(Some(self.name));
            let starts_with_note = row.iter().find(|cell| !cell.is_empty()).is_some_and(|first| is_note(first));
            let is_title = headings.is_none() && people.is_empty() && name.as_deref().is_some_and(is_title);
            if is_rule(row)
                || Some(row) == headings
                || starts_with_note
                || is_title
                || name.as_deref().is_some_and(is_note)
            {
                continue;
            }
            let odd = || RosterError::Row { row: index + 1, text: row.join(" ").trim().chars().take(40).collect() };
            let (group, table) = (cell(self.group), cell(self.table).map(table_name));
            let Some(name) = name else {
                // A spare numbered row or an empty chair is nobody, but a department without a name is a gap.
                if group.is_some() { return Err(odd()) } else { continue }
            };
            // A cell too many means that a separator in a name has shifted the rest.
            let is_shifted = headings.is_some_and(|headings| {
                row.len() < headings.len().min(2) || row.iter().skip(headings.len()).any(|cell| !cell.is_empty())
            });
            let is_error = |cell: &String| cell.starts_with('#') && cell.ends_with(['!', '?', 'A']);
            // Two names in one cell, or an unclosed quote that has swallowed the lines below.
            let is_several = row[self.name].contains(['\n', '、']);
            if is_shifted
                || is_several
                || !name.contains(char::is_alphabetic)
                || [Some(&name), group.as_ref(), table.as_ref()].into_iter().flatten().any(is_error)
            {
                return Err(odd());
            }
            let checked =
                |cell: Option<String>| text::line(&cell.unwrap_or_default(), text::MAX_NAME).map_err(|_| odd());
            people.push(Guest {
                number: None,
                name: checked(Some(name))?.ok_or_else(odd)?,
                group: checked(group)?,
                table: checked(table)?,
            });
        }
        match people.len() {
            0 => Err(RosterError::Empty),
            1..=MAX_PEOPLE => Ok(people),
            _ => Err(too_many()),
        }
    }
}

fn is_title(line: &str) -> bool {
    ["名单", "名單", "博饼", "博餅", "报名", "報名", "guest list", "roster"]
        .iter()
        .any(|word| line.to_lowercase().contains(word))
        || line.ends_with([':', '：'])
}

/// Folds white space, and drops the space that pads a two-character Chinese name.
fn tidy(cell: &str) -> String {
    let cell = text::tidy(cell);
    let words: Vec<&str> = cell.split_whitespace().collect();
    let is_padded = words.len() == 2 && words.iter().all(|word| word.chars().count() == 1 && text::width(word) == 2);
    words.join(if is_padded { "" } else { " " })
}

/// "1.0", "01" and "１" are all table 1.
fn table_name(cell: String) -> String {
    match cell.nfkc().collect::<String>().trim_start_matches('\'').parse::<f64>() {
        Ok(number) if number.fract() == 0.0 && (0.0..1e6).contains(&number) => number.to_string(),
        _ => cell,
    }
}
