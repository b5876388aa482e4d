//! Keeps the display on. Windows ties the request to a thread, so one thread makes and drops it.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

pub struct KeepAwake(Sender<bool>);

impl KeepAwake {
    pub fn start() -> Self {
        let (requests, queue) = mpsc::channel::<bool>();
        thread::spawn(move || {
            let mut guard = None;
            for wanted in queue {
                guard = if wanted { guard.or_else(request) } else { None };
            }
        });
        Self(requests)
    }

    pub fn set(&self, wanted: bool) {
        self.0.send(wanted).ok();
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
