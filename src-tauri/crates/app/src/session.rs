//! One run of a host. The history is opened when a command first needs it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use serde_json::Value;

use crate::{App, Change, Result, command::Lends, edge::clock::Stopwatch, memory::Memory};

/// How often commands try again to open a history for saving, while it can only be read.
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// What the commands run on. Those that need no history work even while it is damaged.
pub struct Session {
    data_dir: PathBuf,
    source: Box<dyn Source>,
    /// Empty until the history opens. Each command tries again, so freeing the disk is enough.
    app: Mutex<Option<Open>>,
    follower: Box<dyn Follower>,
    pub(crate) memory: Memory,
}

struct Open {
    app: Arc<App>,
    last_tried: Stopwatch,
}

/// Where the history is opened from. A host's program holds the code for only the one that it uses.
pub(crate) trait Source: Send + Sync {
    fn open(&self) -> Result<App>;
    fn open_for_saving(&self) -> Result<App>;
}

impl Source for PathBuf {
    fn open(&self) -> Result<App> {
        App::open(self)
    }

    fn open_for_saving(&self) -> Result<App> {
        App::open_for_saving(self)
    }
}

/// A host's part in opening and closing the history. It must not call back into the session.
pub trait Follower: Send + Sync {
    fn opened(&self, app: &Arc<App>);

    /// Let go of the app, as its files are about to be closed or replaced.
    fn closing(&self) {}
}

impl Session {
    pub fn new(data_dir: PathBuf, follower: impl Follower + 'static) -> Self {
        Self::over(data_dir.clone(), Box::new(data_dir), Box::new(follower))
    }

    pub(crate) fn over(data_dir: PathBuf, source: Box<dyn Source>, follower: Box<dyn Follower>) -> Self {
        Self { data_dir, source, app: Mutex::default(), follower, memory: Memory::default() }
    }

    /// Empty for a host without files.
    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    pub fn app(&self) -> Result<Arc<App>> {
        self.app_tried_within(RETRY_EVERY)
    }

    pub(crate) fn app_after_retry(&self) -> Result<Arc<App>> {
        self.app_tried_within(Duration::ZERO)
    }

    fn app_tried_within(&self, lately: Duration) -> Result<Arc<App>> {
        let mut slot = self.slot();
        let Some(open) = slot.as_mut() else { return Ok(self.hold(&mut slot, self.source.open()?)) };
        if open.app.cannot_save().is_none() || open.last_tried.elapsed() < lately {
            return Ok(Arc::clone(&open.app));
        }
        let Ok(saving) = self.source.open_for_saving() else {
            open.last_tried = Stopwatch::start();
            return Ok(Arc::clone(&open.app));
        };
        self.follower.closing();
        let app = self.hold(&mut slot, saving);
        announce_replaced(&app);
        Ok(app)
    }

    fn hold(&self, slot: &mut Option<Open>, app: App) -> Arc<App> {
        let app = Arc::new(app);
        self.follower.opened(&app);
        *slot = Some(Open { app: Arc::clone(&app), last_tried: Stopwatch::start() });
        app
    }

    /// Closes the history and runs `work` on its folder. The next command opens it again.
    pub fn while_closed<T>(&self, work: impl FnOnce(&Path) -> T) -> T {
        let mut slot = self.slot();
        self.follower.closing();
        *slot = None;
        work(&self.data_dir)
    }

    /// Likewise, but opens what `work` leaves there at once, so that screens and phones follow.
    pub(crate) fn replace_history<T>(&self, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let outcome = self.while_closed(work);
        if let (Ok(app), Ok(_)) = (self.app(), &outcome) {
            announce_replaced(&app);
        }
        outcome
    }

    fn slot(&self) -> MutexGuard<'_, Option<Open>> {
        self.app.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn announce_replaced(app: &App) {
    app.store.feed.publish(&Change { replaced: true, ..Change::default() });
}

impl Lends<App> for Session {
    fn lend(&self, work: impl FnOnce(&App) -> Result<Value>) -> Result<Value> {
        work(&*self.app()?)
    }
}
