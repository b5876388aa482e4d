use serde::Serialize;
use ts_rs::TS;

use super::{AutomaticBackup, GoodBackup, Restored, database, restore};
use crate::{App, Error, Result, Session, command::Command, commands};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct HistoryFile {
    /// Neither the file nor its log is there.
    is_missing: bool,
    /// Why nothing can be saved, if the history is open only for reading.
    cannot_save: Option<Error>,
}

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Reads every page of the history, and fails if it is damaged.
    fn check_history(app: &App) -> Result<()> {
        app.check_history()
    }

    /// Whether the history's file is there and can be saved to. A full or read-only disk is tried again.
    fn history_file(session: &Session) -> Result<HistoryFile> {
        let cannot_save = session.app_after_retry().ok().and_then(|app| app.cannot_save());
        Ok(HistoryFile { is_missing: database::files(session.data_dir()).next().is_none(), cannot_save })
    }

    /// The backup that `recover` would restore.
    fn newest_good_backup(session: &Session) -> Result<Option<GoodBackup>> {
        Ok(super::newest_good_backup(session.data_dir()))
    }

    /// Sets the history aside, and restores the newest good backup or starts afresh. Answers with the folder that
    /// now holds the old file.
    fn recover(session: &Session, restore: bool) -> Result<String> {
        let aside = session.replace_history(|data_dir| super::recover(data_dir, restore))?;
        Ok(aside.display().to_string())
    }

    /// The automatic backups, the latest made first.
    fn automatic_backups(session: &Session) -> Result<Vec<AutomaticBackup>> {
        Ok(super::automatic_backups(session.data_dir()))
    }

    /// Puts the automatic backup of that name in the history's place. Answers with where the old history is kept.
    fn restore_backup(session: &Session, name: String) -> Result<Restored> {
        let copy = restore::checked_copy(session.data_dir(), &name)?;
        session.replace_history(|data_dir| restore::put_back(data_dir, copy))
    }
);
