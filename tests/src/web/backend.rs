//! The app's table of commands, and plain stand-ins for those that need a window.

use std::{
    fs,
    path::Path,
    sync::{Arc, Mutex},
};

use bobing_app::{App, Change, Error, Follower, Result, Session, commands};
use bobing_lan::Link;
use serde_json::{Map, Value, json};
use tokio::sync::broadcast;

use crate::project_root;

pub(super) struct Backend {
    session: Session,
    followers: Followers,
    preferences: Mutex<Map<String, Value>>,
}

/// The pages and the phones.
#[derive(Clone)]
struct Followers {
    changes: broadcast::Sender<Change>,
    link: Arc<Mutex<Option<Arc<Link>>>>,
}

impl Backend {
    /// Preferences start as stored, and then live in memory.
    pub(super) fn new(data_dir: &Path) -> Self {
        let followers = Followers { changes: broadcast::Sender::new(4096), link: Arc::default() };
        let stored = fs::read(data_dir.join("preferences.json")).unwrap_or_default();
        let preferences = Mutex::new(serde_json::from_slice(&stored).unwrap_or_default());
        Self { session: Session::new(data_dir.to_owned(), followers.clone()), followers, preferences }
    }

    pub(super) fn changes(&self) -> broadcast::Receiver<Change> {
        self.followers.changes.subscribe()
    }

    pub(super) fn notice_outside_changes(&self) {
        self.followers.link().map(|link| link.app().notice_outside_changes());
    }

    pub(super) fn run(&self, name: &str, arguments: &Value) -> Result<Value> {
        if let Some(command) = commands::find(name) {
            command.run(&self.session, arguments)
        } else if let Some(command) = bobing_lan::COMMANDS.iter().find(|command| command.name == name) {
            self.session.app()?;
            command.run(&*self.followers.link().ok_or(Error::Busy)?, arguments)
        } else {
            self.stand_in(name, arguments)
        }
    }

    fn stand_in(&self, name: &str, arguments: &Value) -> Result<Value> {
        let (mut preferences, data_dir) = (self.preferences.lock().unwrap(), self.session.data_dir());
        match name {
            "preferences" => Ok(json!(*preferences)),
            "set_preferences" => {
                preferences.extend(arguments.as_object().cloned().unwrap_or_default());
                Ok(Value::Null)
            }
            "about" => Ok(json!({
                "version": env!("CARGO_PKG_VERSION"),
                "dataDir": data_dir,
                "logFile": data_dir.join("logs/bobing.log"),
                "safeGraphics": false,
            })),
            "keep_awake" | "hold_close" => Ok(Value::Null),
            // As if the system's dialog had been cancelled.
            "save_document" | "save_picture" | "back_up" | "merge" => Ok(Value::Null),
            "pick_roster" => Ok(json!(false)),
            _ => Err(Error::bad_request(format!("there is no command {name:?} outside the real window"))),
        }
    }
}

impl Followers {
    fn link(&self) -> Option<Arc<Link>> {
        self.link.lock().unwrap().clone()
    }
}

impl Follower for Followers {
    fn opened(&self, app: &Arc<App>) {
        let changes = self.changes.clone();
        app.subscribe(move |change| _ = changes.send(change.clone()));
        *self.link.lock().unwrap() = Some(Arc::new(Link::new(Arc::clone(app), Arc::new(ui_file))));
    }

    fn closing(&self) {
        *self.link.lock().unwrap() = None;
    }
}

pub(super) fn ui_file(path: &str) -> Option<Vec<u8>> {
    let is_inside = path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
    is_inside.then(|| fs::read(project_root().join("ui").join(path)).ok())?
}
