//! The roster that was last picked, dropped or pasted. It stays here, so the page never names a path.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bobing_app::{Error, Result, roster};
use tauri::{AppHandle, Emitter, Manager};

#[derive(Default)]
pub struct RosterSource(Mutex<Option<Result<Arc<[u8]>>>>);

impl RosterSource {
    pub fn set(&self, loaded: Result<Vec<u8>>) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(loaded.map(Arc::from));
    }

    pub fn get(&self) -> Result<Arc<[u8]>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone().unwrap_or(Err(Error::RosterEmpty))
    }
}

pub fn take_dropped(shell: AppHandle, file: PathBuf) {
    thread::spawn(move || {
        shell.state::<RosterSource>().set(roster::load_file(&file));
        shell.emit("roster-dropped", ()).ok();
    });
}
