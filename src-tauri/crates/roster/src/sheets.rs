//! Which sheets of a workbook are the roster.

use crate::{
    Doubt, Result, RosterChoices, RosterError,
    account::Account,
    formats::Sheet,
    shapes::{self, Explained, Hints},
    text::MAX_NAME,
    words::label,
};

/// The sheet that is read, or the first of several.
pub(crate) fn choose<'a>(sheets: &'a [Sheet], choices: &RosterChoices) -> Result<(&'a Sheet, Explained)> {
    let is_all = choices.all_sheets == Some(true);
    let hints = Hints {
        layout: choices.layout.as_ref().filter(|_| !is_all),
        is_list: choices.separator.as_deref() == Some(""),
    };
    let chosen = choices.sheet.as_ref().filter(|_| !is_all);
    let is_wanted = |sheet: &&Sheet| chosen.is_none() || sheet.name.is_none() || sheet.name.as_ref() == chosen;
    let mut wanted: Vec<&Sheet> = sheets.iter().filter(is_wanted).collect();
    if wanted.is_empty() && chosen.is_some() {
        return Err(RosterError::NotARoster);
    }
    wanted.retain(|sheet| sheet.name.is_none() || !sheet.grid.rows.is_empty());
    if wanted.len() > 1 {
        // A sheet of prizes is no rival to one with headings, nor is a blank template.
        let ranks: Vec<_> = wanted.iter().map(|sheet| shapes::promise(&sheet.grid)).collect();
        let best = ranks.iter().max();
        let is_kept = |rank: &shapes::Promise| Some(rank) == best || is_all && *rank == shapes::Promise::Names;
        wanted = wanted.into_iter().zip(&ranks).filter(|(_, rank)| is_kept(rank)).map(|(sheet, _)| sheet).collect();
    }
    let first = *wanted.first().ok_or(RosterError::Empty)?;
    if is_all {
        return Ok((first, together(&wanted)?));
    }
    let mut explained = shapes::explain(&first.grid, hints)?;
    if wanted.len() > 1 {
        let names: Vec<&str> = wanted.iter().filter_map(|sheet| sheet.name.as_deref()).collect();
        explained.problem = Some(RosterError::Sheets { names: names.join(", ") });
    }
    Ok((first, explained))
}

/// A sheet named after a table or a group is a section.
fn together(sheets: &[&Sheet]) -> Result<Explained> {
    let (mut all, mut account) = (None::<Explained>, Account::default());
    for sheet in sheets {
        let mut explained = shapes::explain(&sheet.grid, Hints::default())?;
        let name = sheet.name.as_ref().map(|name| name.chars().take(MAX_NAME).collect::<String>());
        let label = name.as_deref().and_then(label::of);
        for mut line in std::mem::take(&mut explained.lines) {
            line.sheet.clone_from(&name);
            if let Some(label) = &label {
                line.guests().for_each(|guest| label.apply(guest));
            }
            // The columns can only be chosen for one sheet, so a doubt about them goes to the rows.
            if explained.problem.is_some() && !line.people.is_empty() {
                line.raise(Doubt::Misaligned);
            }
            account.push(line)?;
        }
        all.get_or_insert(explained);
    }
    Ok(Explained { lines: account.lines, problem: None, ..all.unwrap_or_default() })
}
