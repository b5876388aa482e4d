//! Holds the app and its phone link for the commands, and passes its change feed on to the windows.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use bobing_app::{App, Error, Result};
use bobing_lan::Link;
use tauri::{AppHandle, Emitter, async_runtime::spawn_blocking};

/// How soon the window shows what `bobing-cli` stored.
const OUTSIDE_CHECK: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Backend(Arc<Shared>);

struct Shared {
    shell: AppHandle,
    data_dir: PathBuf,
    /// Empty until the history opens. Each command tries again, so freeing the disk is enough.
    link: Mutex<Option<Arc<Link>>>,
}

impl Backend {
    pub fn start(shell: AppHandle, data_dir: PathBuf) -> Self {
        let backend = Self(Arc::new(Shared { shell, data_dir, link: Mutex::default() }));
        let watcher = backend.clone();
        thread::spawn(move || watcher.watch());
        backend
    }

    pub fn data_dir(&self) -> &Path {
        &self.0.data_dir
    }

    /// Runs `work` off the main thread, where a slow disk would freeze the window.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&App) -> Result<T> + Send + 'static) -> Result<T> {
        self.with_link(|link| work(link.app())).await
    }

    pub async fn with_link<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Link) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let backend = self.clone();
        in_background(move || work(&*backend.link()?)).await
    }

    /// Closes the history and runs `work` on its folder. The next command opens it again.
    pub fn while_closed<T>(&self, work: impl FnOnce(&Path) -> T) -> T {
        let mut slot = self.slot();
        *slot = None;
        work(self.data_dir())
    }

    fn link(&self) -> Result<Arc<Link>> {
        let mut slot = self.slot();
        if let Some(link) = slot.as_ref() {
            return Ok(Arc::clone(link));
        }
        let app = App::open(self.data_dir())?;
        let shell = self.0.shell.clone();
        app.subscribe(move |change| {
            if let Err(error) = shell.emit("changed", change) {
                log::warn!("a change did not reach the window: {error}");
            }
        });
        let assets = self.0.shell.asset_resolver();
        let files = move |path: &str| {
            assets.iter().find(|(own, _)| own.strip_prefix('/') == Some(path)).map(|(_, bytes)| bytes.into_owned())
        };
        Ok(Arc::clone(slot.insert(Arc::new(Link::new(Arc::new(app), Arc::new(files))))))
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<Link>>> {
        self.0.link.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(&self) {
        // Opening now overlaps with the webview's start. A failure comes back with the first command.
        self.link().ok();
        loop {
            thread::sleep(OUTSIDE_CHECK);
            let link = self.slot().clone();
            link.map(|link| link.app().notice_outside_changes());
        }
    }
}

pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let result = spawn_blocking(work).await.unwrap_or_else(|panic| Err(Error::unexpected(panic)));
    result.inspect_err(|error| log::info!("refused: {error}"))
}
