//! All that a user of Bobing can do, one folder per feature, over SQLite.
//!
//! ```
//! use bobing_app::{App, play::NewGame};
//!
//! # let folder = tempfile::tempdir().unwrap();
//! let app = App::open(folder.path())?;
//! let game = app.new_game(NewGame::with_players(["阿嬷", "小明"]))?;
//! let rolled = app.roll(&game.at(), Some("441235".parse()?))?;
//! assert_eq!(rolled.game.players[0].prizes.erju, 1);
//! # Ok::<(), bobing_app::Error>(())
//! ```

pub mod album;
pub mod banquet;
mod batches;
mod calendar;
pub mod camel;
pub mod card_games;
pub mod command;
pub mod commands;
pub mod doudizhu;
mod edge;
mod error;
pub mod export;
mod feed;
mod games;
pub mod history;
pub mod keep;
mod memory;
mod merge;
pub mod odds;
pub mod people;
pub mod phones;
pub mod play;
pub mod prizes;
pub mod roster;
mod session;
mod store;
mod text;
pub mod twenty_four;

use std::{path::Path, sync::Arc};

pub use edge::files::data_dir;
pub use error::{Error, Result};
pub use feed::Change;
pub use session::{Follower, Session};

/// One open history. Several, in one process or many, may share a data folder.
pub struct App {
    store: store::Store,
    /// `None` in a [`keep::Vault`].
    folder: Option<Arc<keep::Folder>>,
    memory: memory::Memory,
}

impl App {
    /// Opens the history in `data_dir`, creating or upgrading it as needed. On a full or read-only disk it opens
    /// for reading; see [`App::cannot_save`].
    pub fn open(data_dir: &Path) -> Result<Self> {
        keep::Folder::open(data_dir).map(Self::over)
    }

    fn open_for_saving(data_dir: &Path) -> Result<Self> {
        keep::Folder::open_for_saving(data_dir).map(Self::over)
    }

    fn over((folder, store): (Arc<keep::Folder>, store::Store)) -> Self {
        Self { store, folder: Some(folder), memory: memory::Memory::default() }
    }

    fn open_vault(vault: Arc<dyn keep::Vault>) -> Result<Self> {
        Ok(Self { store: keep::open_vault(vault)?, folder: None, memory: memory::Memory::default() })
    }

    /// Calls `listener` after every change, on the thread that made it.
    pub fn subscribe(&self, listener: impl Fn(&Change) + Send + Sync + 'static) {
        self.store.feed.subscribe(listener);
    }

    /// Tells subscribers if another process has written since the last call.
    pub fn notice_outside_changes(&self) -> Result<()> {
        self.store.notice_outside_changes()
    }
}
