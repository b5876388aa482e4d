//! The largest rosters, and the files that ask most of the reader for their size.

#[allow(dead_code)]
#[path = "../../../../../src-tauri/crates/roster/tests/roster/workbook.rs"]
mod workbook;

use workbook::{ods, sheet, string_cell, xls, xlsx};

type Make = fn() -> Vec<u8>;

pub const FILES: &[(&str, Make)] = &[
    ("12,000 people, xlsx", || xlsx(&[("S", sheet(&table(0)))], "")),
    ("12,000 people in 95 columns, csv", || table(92).into()),
    ("12,000 people in 95 columns, xlsx", || xlsx(&[("S", sheet(&table(92)))], "")),
    ("a stray cell at XFD3000", || {
        let stray = r#"<row r="3000"><c r="XFD3000"><v>7</v></c></row></sheetData>"#;
        xlsx(&[("S", sheet("姓名\n陈一").replace("</sheetData>", stray))], "")
    }),
    ("an ods of repeated cells", || {
        ods(r#"<table:table-row table:number-rows-repeated="1000000"><table:table-cell
            table:number-columns-repeated="1000"><text:p>x</text:p></table:table-cell></table:table-row>"#)
    }),
    ("a long string used 40,000 times", || {
        let uses = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(40_000);
        xlsx(&[("S", format!("<sheetData>{uses}</sheetData>"))], &format!("<si><t>{}</t></si>", "x".repeat(32_000)))
    }),
    ("99 MB of empty cells", || {
        xlsx(&[("S", format!("<sheetData><row>{}</row></sheetData>", r#"<c s="1"/>"#.repeat(9_900_000)))], "")
    }),
    ("an xls of a million cells", || {
        let cells = (0..10_000)
            .flat_map(|row| (0..100).flat_map(move |column| string_cell(row, column, u8::from(row > 0 || column > 0))));
        xls(&["Name", "Ana Uno"], &cells.collect::<Vec<u8>>())
    }),
    ("20 MB of names on one line", || "陈一舟、".repeat(1_600_000).into()),
    ("20 MB of prose", || format!("{}\n", "今年的中秋 晚会, (在) 食堂 ".repeat(20)).repeat(27_000).into()),
    ("20 MB of HTML", || {
        format!("<table>{}", format!("<tr>{}", "<td>陈一舟 Ana Uno".repeat(20)).repeat(46_000)).into()
    }),
];

/// With tabs between its cells.
fn table(further_columns: usize) -> String {
    let headings = format!("工号\t姓名\t部门{}\n", "\t问题".repeat(further_columns));
    let row = |n| format!("{}\t陈一舟\t财务部{}\n", 10_000 + n, "\t还可以吧".repeat(further_columns));
    headings + &(0..12_000).map(row).collect::<String>()
}
