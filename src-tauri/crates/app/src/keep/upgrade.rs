//! Bringing the folder's history to the current format, with a backup before each step.

use std::path::Path;

use rusqlite_migration::M;

use super::{
    backups,
    database::{self, DATABASE, connect},
};
use crate::{
    Error, Result,
    store::format::{CURRENT, migrate, migrations, version},
};

pub(super) fn is_current(data_dir: &Path) -> Result<bool> {
    Ok(stored_version(data_dir)? == CURRENT)
}

/// Creates the database, or backs it up and upgrades it. The caller holds the exclusive lock.
pub(super) fn upgrade(data_dir: &Path) -> Result<()> {
    upgrade_with(data_dir, &migrations())
}

fn upgrade_with(data_dir: &Path, migrations: &[M]) -> Result<()> {
    let found = stored_version(data_dir)? as usize;
    let mut connection = connect(&data_dir.join(DATABASE))?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    for from in found..migrations.len() {
        if found > 0 {
            backups::save(&connection, data_dir, &format!("_format-{from}"))?;
        }
        migrate(&mut connection, &migrations[..=from])?;
    }
    Ok(())
}

/// The format of the folder's database, or 0 if it has none yet. The file is left untouched.
pub(super) fn stored_version(data_dir: &Path) -> Result<u32> {
    let was_used = || !backups::list(data_dir).is_empty();
    if database::is_blank(data_dir) {
        let has_log = database::size(&data_dir.join(format!("{DATABASE}-wal"))) > 0;
        return if has_log || was_used() { Err(database::lost()) } else { Ok(0) };
    }
    match version(&database::connect_to_look(data_dir)?) {
        Ok(0) if was_used() => Err(database::lost()),
        Err(error @ Error::NotAHistory) => Err(Error::damaged(error)),
        found => found,
    }
}

#[test]
fn each_upgrade_is_backed_up_first_and_a_failed_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    upgrade(folder.path()).unwrap();
    let future = [&migrations()[..], &[M::up("CREATE TABLE later (x)"), M::up("DROP TABLE later; NONSENSE")]].concat();
    upgrade_with(folder.path(), &future).unwrap_err();

    let format_of = |path: &Path| {
        let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema WHERE name = 'later') FROM pragma_user_version";
        connect(path).unwrap().query_row(sql, [], |row| <(u32, u32)>::try_from(row)).unwrap()
    };
    let mut saved: Vec<_> = backups::list(folder.path()).iter().map(|backup| format_of(&backup.path)).collect();
    saved.sort_unstable();
    assert_eq!(saved, [(CURRENT, 0), (CURRENT + 1, 1)]);
    assert_eq!(format_of(&folder.path().join(DATABASE)), (CURRENT + 1, 1));
}
