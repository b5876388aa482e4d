//! A seating plan: tables, or groups, across the top and their people below. More may follow in further bands.

use crate::{
    Doubt, Guest, Line, Result, Use,
    account::Account,
    entry::{self, Commas, Setting},
    grid::{Cell, Row, joined},
    words::{
        clutter,
        heading::Role,
        label::{self, Label},
        name::{self, Likeness, likeness},
        numbering,
    },
};

const SEAT: Setting = Setting { least: Likeness::Possible, commas: Commas::Unknown, is_cell: true };

pub(super) fn fits(rows: &[Row]) -> bool {
    rows.iter().take(super::headings::WITHIN_ROWS).any(|row| labels(row).is_some_and(|labels| labels.len() > 1))
}

/// The columns and labels of a row that has nothing else, but for a corner such as 座位.
fn labels(row: &Row) -> Option<Vec<(usize, Label)>> {
    let corner = Role::of(&row.cells[0].text);
    let has_corner = label::of(&row.cells[0].text).is_none() && matches!(corner, Role::Table(_) | Role::RunningNumber);
    let label = |cell: &Cell| {
        let is_bare_table = matches!(corner, Role::Table(_)) && numbering::is_bare(&cell.text);
        let label =
            label::of(&cell.text).or_else(|| is_bare_table.then(|| Label::Table(label::table_name(&cell.text))));
        Some((cell.column, label?))
    };
    let labels: Vec<_> = row.cells[usize::from(has_corner)..].iter().map(label).collect::<Option<_>>()?;
    let is_one_kind =
        labels.windows(2).all(|pair| std::mem::discriminant(&pair[0].1) == std::mem::discriminant(&pair[1].1));
    (is_one_kind && !labels.is_empty()).then_some(labels)
}

pub(super) fn read(rows: &[Row], account: &mut Account) -> Result<()> {
    for band in rows.chunk_by(|_, next| labels(next).is_none()) {
        match labels(&band[0]) {
            Some(labels) => read_band(band, &labels, account)?,
            None => band.iter().try_for_each(|row| account.push(above(row)))?,
        }
    }
    Ok(())
}

fn above(row: &Row) -> Line {
    let has_name = row.cells.iter().any(|cell| likeness(&cell.text) == Likeness::Plain);
    let used = clutter::of(&row.cells[0].text).unwrap_or(if has_name { Use::Unexplained } else { Use::Notice });
    Line::of(row, &row.cells, used)
}

fn read_band(band: &[Row], labels: &[(usize, Label)], account: &mut Account) -> Result<()> {
    account.push(Line::of(&band[0], &band[0].cells, Use::Heading))?;
    let place = |cell: &Cell| labels.partition_point(|(column, _)| *column <= cell.column);
    let (start, mut places) = (account.lines.len(), Vec::new());
    for row in &band[1..] {
        let of_whole_row = clutter::of(&row.cells[0].text).filter(|why| matches!(why, Use::Note | Use::Total));
        if let Some(why) = of_whole_row {
            places.push(usize::MAX);
            account.push(Line::of(row, &row.cells, why))?;
            continue;
        }
        for cells in row.cells.chunk_by(|one, next| place(one) == place(next)) {
            let mut line = seat(row, cells);
            match place(&cells[0]).checked_sub(1).map(|index| &labels[index].1) {
                Some(label) => {
                    line.offer = line.people.is_empty().then(|| Guest::named(""));
                    line.guests().for_each(|guest| label.apply(guest));
                }
                None if line.people.is_empty() => {}
                None => line.raise(Doubt::Unexplained),
            }
            places.push(place(&cells[0]));
            account.push(line)?;
        }
    }
    account.reorder(start, places);
    Ok(())
}

fn seat(row: &Row, cells: &[Cell]) -> Line {
    let (numbers, named) = cells.split_at(cells.iter().take_while(|cell| numbering::is_bare(&cell.text)).count());
    let mut line = Line::of(row, numbers, Use::Numbering);
    let text = joined(named, "\t");
    let text = numbering::split(&text).map_or(&*text, |(_, rest)| rest);
    let aside = match named {
        [] => return line,
        [first, ..] if first.is_continued => Some(Use::SamePerson),
        _ => clutter::of(text),
    };
    let entry = entry::read(text, SEAT);
    let is_closing =
        row.cells.len() == 1 && entry.people.is_empty() && clutter::is_notice(text) && !name::begins_with_one(text);
    let aside = aside.or(is_closing.then_some(Use::Notice));
    let used = aside.unwrap_or(if entry.people.is_empty() { Use::Unexplained } else { Use::Person });
    named.iter().for_each(|cell| line.claim(cell, used));
    if aside.is_some() { line } else { line.with(entry) }
}
