//! Putting any automatic backup in the history's place. What was there can always be got back.

use std::path::Path;

use rusqlite::{Connection, params_from_iter, types::Value};
use serde::Serialize;
use tempfile::TempPath;
use ts_rs::TS;

use super::{
    backup_name::BEFORE_RESTORE,
    backups,
    database::{self, DATABASE},
    lock::FolderLock,
    recovery, upgrade,
};
use crate::{
    Error, Result,
    edge::files,
    store::{format, sql},
};

const PHONE_TABLES: [&str; 3] = ["phone_link", "phone_codes", "phone_seats"];

/// Where the history that was replaced is now. Both are `None` if its file was missing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Restored {
    /// The name of the backup that holds it, if it was sound. Restoring that one takes this restore back.
    pub kept_as: Option<String>,
    /// The folder that holds its file, if it could not be read.
    pub set_aside: Option<String>,
}

/// Restores the automatic backup of that name. No [`App`](crate::App) may have the history open.
pub fn restore_backup(data_dir: &Path, name: &str) -> Result<Restored> {
    put_back(data_dir, checked_copy(data_dir, name)?)
}

/// Made while the history is still open, as closing it may thin this very backup.
pub(super) fn checked_copy(data_dir: &Path, name: &str) -> Result<TempPath> {
    let backup = backups::list(data_dir).into_iter().find(|backup| backup.name() == name);
    recovery::ready_to_take_over(data_dir, &backup.ok_or(Error::UnknownBackup)?).map_err(database::blame_the_copy)
}

pub(super) fn put_back(data_dir: &Path, copy: TempPath) -> Result<Restored> {
    let _alone = FolderLock::exclusive(data_dir)?;
    let mut restored = Restored::default();
    match keep_the_present(data_dir, &copy) {
        Ok(name) => {
            restored.kept_as = name;
            database::remove_log(data_dir)?;
        }
        Err(Error::Damaged { .. } | Error::NewerFormat { .. }) if database::files(data_dir).next().is_none() => {}
        Err(Error::Damaged { .. } | Error::NewerFormat { .. }) => {
            restored.set_aside = Some(recovery::set_aside(data_dir)?.display().to_string());
        }
        Err(error) => return Err(error),
    }
    files::put_in_place(copy, &data_dir.join(DATABASE))?;
    // Otherwise recovery from later damage would bring back what was just rejected. The next edit tries again.
    database::connect_to_history(data_dir).and_then(|db| backups::save(&db, data_dir, "")).ok();
    Ok(restored)
}

fn keep_the_present(data_dir: &Path, copy: &Path) -> Result<Option<String>> {
    let found = upgrade::stored_version(data_dir)?;
    if found == 0 {
        return Ok(None);
    }
    // Closing a connection folds the log into the file, and a damaged one must be set aside as it is.
    database::check(&database::connect_to_look(data_dir)?)?;
    let present = database::connect_to_history(data_dir)?;
    if found == format::CURRENT {
        carry_phones(&present, &mut database::connect(copy)?)?;
    }
    backups::save(&present, data_dir, BEFORE_RESTORE).map(Some)
}

/// Guests stay connected and seated, and a code that was revoked stays so.
fn carry_phones(present: &Connection, copy: &mut Connection) -> Result<()> {
    format::upgrade_copy(copy)?;
    let copy = copy.transaction()?;
    for table in PHONE_TABLES {
        sql!("remove_rows").with("{table}", table).run(&copy, [])?;
        sql!("rows").with("{table}", table).all(present, [], |row| {
            let cells: Vec<Value> = (0..).map_while(|column| row.get(column).ok()).collect();
            let insert = sql!("add_row").with("{table}", table).with("{marks}", &vec!["?"; cells.len()].join(", "));
            insert.run(&copy, params_from_iter(cells))
        })?;
    }
    sql!("free_missing_seats").run(&copy, [])?;
    Ok(copy.commit()?)
}
