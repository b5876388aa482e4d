//! One run of a host. The history is opened when a command first needs it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use serde_json::Value;

use crate::{App, Result, command::Lends, memory::Memory};

/// What the commands run on. Those that need no history work even while it is damaged.
pub struct Session {
    data_dir: PathBuf,
    /// Empty until the history opens. Each command tries again, so freeing the disk is enough.
    app: Mutex<Option<Arc<App>>>,
    follower: Box<dyn Follower>,
    pub(crate) memory: Memory,
}

/// A host's part in opening and closing the history. It must not call back into the session.
pub trait Follower: Send + Sync {
    fn opened(&self, app: &Arc<App>);

    /// Let go of the app, as its files are about to be closed or replaced.
    fn closing(&self) {}
}

impl Session {
    pub fn new(data_dir: PathBuf, follower: impl Follower + 'static) -> Self {
        Self { data_dir, app: Mutex::default(), follower: Box::new(follower), memory: Memory::default() }
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    pub fn app(&self) -> Result<Arc<App>> {
        let mut slot = self.slot();
        if let Some(app) = slot.as_ref() {
            return Ok(Arc::clone(app));
        }
        let app = Arc::new(App::open(&self.data_dir)?);
        self.follower.opened(&app);
        Ok(Arc::clone(slot.insert(app)))
    }

    /// Closes the history and runs `work` on its folder. The next command opens it again.
    pub fn while_closed<T>(&self, work: impl FnOnce(&Path) -> T) -> T {
        let mut slot = self.slot();
        self.follower.closing();
        *slot = None;
        work(&self.data_dir)
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<App>>> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Lends<App> for Session {
    fn lend(&self, work: impl FnOnce(&App) -> Result<Value>) -> Result<Value> {
        work(&*self.app()?)
    }
}
