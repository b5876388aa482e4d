//! Holds the session and its phone link for the commands, and passes the change feed on to the windows.

use std::{
    ops::Deref,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use bobing_app::{App, Error, Follower, Result, Session};
use bobing_lan::Link;
use tauri::{AppHandle, Emitter, Manager};

use crate::keep_awake::{KeepAwake, Reason};

/// How soon the window shows what `bobing-cli` stored.
const OUTSIDE_CHECK: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct Backend {
    session: Arc<Session>,
    followers: Followers,
}

/// The windows and the phones.
#[derive(Clone)]
struct Followers {
    shell: AppHandle,
    /// There while the history is open.
    link: Arc<Mutex<Option<Arc<Link>>>>,
}

impl Backend {
    pub fn start(shell: AppHandle, data_dir: PathBuf) -> Self {
        let followers = Followers { shell, link: Arc::default() };
        let backend = Self { session: Arc::new(Session::new(data_dir, followers.clone())), followers };
        let watcher = backend.clone();
        thread::spawn(move || watcher.watch());
        backend
    }

    pub fn link(&self) -> Result<Arc<Link>> {
        self.app()?;
        self.followers.link().clone().ok_or(Error::Busy)
    }

    fn watch(&self) {
        // Opening now overlaps with the webview's start. A failure comes back with the first command.
        self.app().ok();
        // The first use of a rule set judges every possible throw, and the first screen would wait for that.
        bobing_app::play::rules_card(None).ok();
        loop {
            thread::sleep(OUTSIDE_CHECK);
            let link = self.followers.link().clone();
            let is_inviting = link.as_ref().is_some_and(|link| link.is_on());
            self.followers.shell.state::<KeepAwake>().set(Reason::PhonesInvited, is_inviting);
            link.map(|link| link.app().notice_outside_changes());
        }
    }
}

impl Deref for Backend {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Followers {
    fn link(&self) -> MutexGuard<'_, Option<Arc<Link>>> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Follower for Followers {
    fn opened(&self, app: &Arc<App>) {
        let shell = self.shell.clone();
        app.subscribe(move |change| {
            shell.state::<KeepAwake>().note_activity();
            if let Err(error) = shell.emit("changed", change) {
                log::warn!("a change did not reach the window: {error}");
            }
        });
        let assets = self.shell.asset_resolver();
        let files = move |path: &str| {
            assets.iter().find(|(own, _)| own.strip_prefix('/') == Some(path)).map(|(_, bytes)| bytes.into_owned())
        };
        *self.link() = Some(Arc::new(Link::new(Arc::clone(app), Arc::new(files))));
    }

    fn closing(&self) {
        *self.link() = None;
    }
}
