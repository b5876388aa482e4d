//! Rows from a spreadsheet. Columns are told by their headings, or else by what is in them.

use unicode_normalization::UnicodeNormalization;

use super::{PastYear, PastedYears, is_date, line};
use crate::play::RememberedThrow;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Date,
    Name,
    Throw,
    Note,
    Numbering,
    /// Kept in the note, under its heading.
    Other,
}

/// What a heading is or ends with.
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 5] = [
    (Column::Numbering, &["序号", "序號", "编号", "編號", "no"]),
    (Column::Throw, &["点数", "點數", "骰子", "博出", "名目", "throw", "dice", "faces", "roll"]),
    (Column::Date, &["年", "年份", "年度", "日期", "时间", "時間", "year", "date", "when"]),
    (Column::Name, &["状元", "狀元", "姓名", "名字", "得主", "champion", "zhuangyuan", "winner", "name", "who"]),
    (Column::Note, &["备注", "備註", "備注", "附注", "附註", "说明", "說明", "note", "notes", "remarks", "comment", "comments"]),
];

type Row = Vec<String>;

fn headed(cell: &str) -> Column {
    let before_brackets = cell.nfkd().take_while(|&c| c != '(');
    let word = before_brackets.filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let fits = |heading: &&str| word == *heading || heading.len() > 3 && word.ends_with(heading);
    HEADINGS.iter().find(|(_, headings)| headings.iter().any(fits)).map_or(Column::Other, |&(column, _)| column)
}

pub(super) fn is_heading(cells: &[impl AsRef<str>]) -> bool {
    let has = |column| cells.iter().any(|cell| headed(cell.as_ref()) == column);
    has(Column::Date) && (has(Column::Name) || has(Column::Throw)) && !cells.iter().any(|cell| is_date(cell.as_ref()))
}

/// `None` for text that is better read line by line.
pub(super) fn read(text: &str) -> Option<PastedYears> {
    let headed_with = |mark: char| Some(split(text, mark)).filter(|rows| rows.iter().any(|row| is_heading(row)));
    let unheaded = || match () {
        () if text.contains('\t') => Some(split(text, '\t')),
        () => text.contains(",\"").then(|| split(text, ',')),
    };
    let rows = ['\t', ',', ';', '|', '，'].into_iter().find_map(headed_with).or_else(unheaded)?;

    let heading_at = rows.iter().position(|row| is_heading(row));
    let is_dated = |row: &Row| row.iter().any(|cell| is_date(cell));
    let (above, body) = rows.split_at(heading_at.or_else(|| rows.iter().position(is_dated)).unwrap_or(0));
    let body: Vec<&Row> = body.iter().filter(|row| !is_heading(row)).collect();
    let headings = heading_at.map_or(&[][..], |at| &rows[at]);
    let columns = columns(headings, &body);
    Some(PastedYears {
        rows: body.iter().map(|row| year(row, &columns, headings)).collect(),
        left_out: above.iter().map(|row| row.join(" ").trim().to_owned()).collect(),
    })
}

/// Leaves out the rows that are empty, or only a rule of dashes.
fn split(text: &str, mark: char) -> Vec<Row> {
    const UNIT: char = '\u{1f}';
    let text = text.replace(&format!("{mark} \""), &format!("{mark}\""));
    let (text, delimiter) = if mark.is_ascii() { (text, mark) } else { (text.replace(mark, "\u{1f}"), UNIT) };
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(delimiter as u8).from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| record.iter().map(|cell| cell.trim().replace(UNIT, "，")).collect::<Row>();
    let rows = reader.into_records().flatten().map(cells);
    rows.filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric))).collect()
}

fn columns(headings: &[String], body: &[&Row]) -> Vec<Column> {
    let width = body.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut columns = Vec::new();
    for index in 0..width {
        let cells: Vec<&String> =
            body.iter().filter_map(|row| row.get(index)).filter(|cell| !cell.is_empty()).collect();
        let mostly = |is: fn(&str) -> bool| 2 * cells.iter().filter(|cell| is(cell)).count() > cells.len();
        let lacks = |column| !columns.contains(&column) && !headings.iter().any(|heading| headed(heading) == column);
        let heading = headings.get(index).filter(|heading| !heading.is_empty()).map(|heading| headed(heading));
        let counts_rows = !cells.is_empty() && cells.iter().all(|cell| cell.parse::<u8>().is_ok());
        columns.push(match heading {
            // Beside 姓名, a column headed 状元 says what was thrown.
            None | Some(Column::Name | Column::Other) if lacks(Column::Throw) && mostly(RememberedThrow::resembles) => {
                Column::Throw
            }
            Some(column @ (Column::Name | Column::Throw)) if columns.contains(&column) => Column::Other,
            Some(column) => column,
            None if cells.is_empty() => Column::Note,
            None if index == 0 && counts_rows && body.iter().any(|row| row.iter().any(|cell| is_date(cell))) => {
                Column::Numbering
            }
            None if lacks(Column::Date) && (counts_rows || mostly(is_date)) => Column::Date,
            None if headings.is_empty() && lacks(Column::Name) => Column::Name,
            None => Column::Note,
        });
    }
    columns
}

fn year(row: &Row, columns: &[Column], headings: &[String]) -> PastYear {
    let (mut year, mut notes) = (PastYear::default(), Vec::new());
    for (index, (cell, column)) in row.iter().zip(columns).enumerate().filter(|(_, (cell, _))| !cell.is_empty()) {
        match column {
            // A sheet may have both a year and a date.
            Column::Date if cell.contains(&year.date) => year.date.clone_from(cell),
            Column::Date if year.date.contains(cell) => {}
            Column::Name => year.name.clone_from(cell),
            Column::Throw => year.throw.clone_from(cell),
            Column::Numbering if cell.chars().all(|c| c.is_numeric() || c == '.') => {}
            Column::Note | Column::Numbering => notes.push(cell.clone()),
            Column::Date | Column::Other => {
                notes.push(headings.get(index).map_or(cell.clone(), |heading| format!("{heading}: {cell}")));
            }
        }
    }
    // A notes file lines its columns up with as many tabs or spaces as it takes.
    let is_out_of_line = year.name.is_empty() && headings.is_empty() || row.len() == 1;
    if is_out_of_line { line::read(&row.join("\t")) } else { PastYear { note: notes.join(" · "), ..year } }
}
