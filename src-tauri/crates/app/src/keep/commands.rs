use super::GoodBackup;
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Reads every page of the history, and fails if it is damaged.
    fn check_history(app: &App) -> Result<()> {
        app.check_history()
    }

    /// The backup that `recover` would restore.
    fn newest_good_backup(session: &Session) -> Result<Option<GoodBackup>> {
        Ok(super::newest_good_backup(session.data_dir()))
    }

    /// Sets the history aside, and restores the newest good backup or starts afresh. Answers with the folder that
    /// now holds the old file.
    fn recover(session: &Session, restore: bool) -> Result<String> {
        let aside = session.while_closed(|data_dir| super::recover(data_dir, restore))?;
        Ok(aside.display().to_string())
    }
);
