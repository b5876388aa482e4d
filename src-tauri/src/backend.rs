//! Holds the app for the commands, and passes its change feed on to the windows.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use bobing_app::{App, Error, Result};
use tauri::{AppHandle, Emitter, async_runtime::spawn_blocking};

/// How soon the window shows what `bobing-cli` stored.
const OUTSIDE_CHECK: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Backend(Arc<Shared>);

struct Shared {
    shell: AppHandle,
    data_dir: PathBuf,
    /// Empty until the history opens. Each command tries again, so freeing the disk is enough.
    app: Mutex<Option<Arc<App>>>,
}

impl Backend {
    pub fn start(shell: AppHandle, data_dir: PathBuf) -> Self {
        let backend = Self(Arc::new(Shared { shell, data_dir, app: Mutex::default() }));
        let watcher = backend.clone();
        thread::spawn(move || watcher.watch());
        backend
    }

    pub fn data_dir(&self) -> &Path {
        &self.0.data_dir
    }

    /// Runs `work` off the main thread, where a slow disk would freeze the window.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&App) -> Result<T> + Send + 'static) -> Result<T> {
        let backend = self.clone();
        in_background(move || work(&*backend.app()?)).await
    }

    /// Closes the history and runs `work` on its folder. The next command opens it again.
    pub fn while_closed<T>(&self, work: impl FnOnce(&Path) -> T) -> T {
        let mut slot = self.slot();
        *slot = None;
        work(self.data_dir())
    }

    fn app(&self) -> Result<Arc<App>> {
        let mut slot = self.slot();
        if let Some(app) = slot.as_ref() {
            return Ok(Arc::clone(app));
        }
        let app = App::open(self.data_dir())?;
        let shell = self.0.shell.clone();
        app.subscribe(move |change| {
            if let Err(error) = shell.emit("changed", change) {
                log::warn!("a change did not reach the window: {error}");
            }
        });
        Ok(Arc::clone(slot.insert(Arc::new(app))))
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<App>>> {
        self.0.app.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(&self) {
        // Opening now overlaps with the webview's start. A failure comes back with the first command.
        self.app().ok();
        loop {
            thread::sleep(OUTSIDE_CHECK);
            let app = self.slot().clone();
            app.map(|app| app.notice_outside_changes());
        }
    }
}

pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let result = spawn_blocking(work).await.unwrap_or_else(|panic| Err(Error::unexpected(panic)));
    result.inspect_err(|error| log::info!("refused: {error}"))
}
