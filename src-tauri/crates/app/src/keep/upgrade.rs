//! Bringing the folder's history to the current format, with a backup before each step.

use std::path::Path;

use rusqlite::{Connection, config::DbConfig};
use rusqlite_migration::M;

use super::{
    backups,
    database::{DATABASE, PATIENCE, connect},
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
            backups::save_before_upgrade(&connection, data_dir, from)?;
        }
        migrate(&mut connection, &migrations[..=from])?;
    }
    Ok(())
}

/// The format of the folder's database, or 0 if it has none yet. The file is left untouched.
fn stored_version(data_dir: &Path) -> Result<u32> {
    let size = |name: &str| data_dir.join(name).metadata().ok().map(|file| file.len());
    match size(DATABASE) {
        None => return Ok(0),
        // SQLite would take an emptied file for a new one, and delete its log.
        Some(0) if size(&format!("{DATABASE}-wal")) > Some(0) || !backups::list(data_dir).is_empty() => {
            return Err(Error::damaged("the file is empty"));
        }
        Some(_) => {}
    }
    let probe = Connection::open(data_dir.join(DATABASE))?;
    probe.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    probe.busy_timeout(PATIENCE)?;
    version(&probe).map_err(|error| if error == Error::NotAHistory { Error::damaged(error) } else { error })
}

#[test]
fn each_upgrade_is_backed_up_first_and_a_failed_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    upgrade(folder.path()).unwrap();
    let future = [&migrations()[..], &[M::up("CREATE TABLE later (x)"), M::up("DROP TABLE later; NONSENSE")]].concat();
    upgrade_with(folder.path(), &future).unwrap_err();

    let format_of = |path: &Path| {
        let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema WHERE name = 'later') FROM pragma_user_version";
        Connection::open(path).unwrap().query_row(sql, [], |row| <(u32, u32)>::try_from(row)).unwrap()
    };
    let mut saved: Vec<_> = backups::list(folder.path()).iter().map(|backup| format_of(&backup.path)).collect();
    saved.sort_unstable();
    assert_eq!(saved, [(CURRENT, 0), (CURRENT + 1, 1)]);
    assert_eq!(format_of(&folder.path().join(DATABASE)), (CURRENT + 1, 1));
}
