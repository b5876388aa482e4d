//! Keeps the display on. Windows ties the request to a thread, so one thread makes and drops it.

use std::{
    collections::HashMap,
    sync::mpsc::{self, Sender},
    thread,
};

pub struct KeepAwake(Sender<(String, bool)>);

impl KeepAwake {
    pub fn start() -> Self {
        let (requests, queue) = mpsc::channel::<(String, bool)>();
        thread::spawn(move || {
            let (mut guard, mut windows) = (None, HashMap::new());
            for (window, wanted) in queue {
                windows.insert(window, wanted);
                guard = if windows.values().any(|&wanted| wanted) { guard.or_else(request) } else { None };
            }
        });
        Self(requests)
    }

    /// The display stays on while any window wants it to.
    pub fn set(&self, window: &str, wanted: bool) {
        self.0.send((window.to_owned(), wanted)).ok();
    }
}

fn request() -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .reason("A game is on the screen")
        .app_name("Bobing")
        .app_reverse_domain("org.bobing.desktop")
        .create()
        .inspect_err(|error| log::warn!("cannot keep the screen awake: {error}"))
        .ok()
}
