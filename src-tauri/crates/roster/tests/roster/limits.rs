//! Small files that stand for enormous sheets. The benchmark measures their time and memory.

use bobing_roster::{RosterError, read};

use crate::{account, workbook::*};

fn refusal(bytes: impl AsRef<[u8]>) -> RosterError {
    read(bytes.as_ref(), &Default::default()).map_or_else(|error| error, |reading| reading.problem.unwrap())
}

#[test]
fn a_stray_cell_far_away_is_one_doubt() {
    let stray = r#"<row r="1048576"><c r="XFD1048576"><v>7</v></c></row></sheetData>"#;
    assert_eq!(account(xlsx(&[("S", sheet("姓名\n陈一").replace("</sheetData>", stray))], "")), "陈一|NoName()");
}

#[test]
fn repeated_cells_cost_nothing_while_they_are_empty() {
    let rows = |rows: u32, columns: u32, text: &str| {
        format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell
            table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        )
    };
    assert_eq!(account(ods(&(rows(1_000_000, 16_384, "") + &rows(2, 1, "陈一")))), "陈一|陈一");
    assert_eq!(refusal(ods(&rows(1_000_000, 1, "x"))), RosterError::TooManyRows { max: 48_000 });
    assert_eq!(refusal(ods(&rows(1000, 16_384, "x"))), RosterError::TooManyCells { max: 1_200_000 });
}

#[test]
fn a_long_string_counts_each_time_that_it_is_used() {
    let long = "x".repeat(8000);
    let uses = format!("<sheetData>{}</sheetData>", r#"<row><c t="s"><v>0</v></c></row>"#.repeat(40_000));
    let old_uses: Vec<u8> = (0..40_000).flat_map(|row| string_cell(row, 0, 0)).collect();
    for book in [xlsx(&[("S", uses)], &format!("<si><t>{long}</t></si>")), xls(&[&long], &old_uses)] {
        assert_eq!(refusal(book), RosterError::TooMuchText { megabytes: 30 });
    }
}

#[test]
fn an_xls_is_measured_between_its_corners() {
    let corners = [string_cell(0, 0, 0), string_cell(65_535, 255, 0)].concat();
    assert_eq!(refusal(xls(&["Ana"], &corners)), RosterError::TooManyCells { max: 2_500_000 });
}

#[test]
fn prose_is_not_searched_for_names_without_end() {
    assert_eq!(refusal(format!("{}\n", "x".repeat(4000)).repeat(1000)), RosterError::TooMuchText { megabytes: 3 });
}

#[test]
fn people_are_counted_however_they_are_written() {
    assert_eq!(read("陈一、".repeat(12_000).as_bytes(), &Default::default()).unwrap().people.len(), 12_000);
    for list in ["陈一、".repeat(12_001), "陈一 ".repeat(50_000), "陈一、林二\n".repeat(6001)] {
        assert_eq!(refusal(list), RosterError::TooManyPeople { max: 12_000 });
    }
}
