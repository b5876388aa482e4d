//! Lets the page ask before the window closes on unsaved input.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tauri::{CloseRequestApi, Emitter, Window};

/// Good for one request, so that a page which does not answer cannot keep the window open.
static IS_HELD: AtomicBool = AtomicBool::new(false);

pub fn hold() {
    IS_HELD.store(true, Relaxed);
    log::info!("holding the window open for unsaved input");
}

pub fn on_request(window: &Window, request: &CloseRequestApi) {
    if IS_HELD.swap(false, Relaxed) && window.emit("close-requested", ()).is_ok() {
        request.prevent_close();
    }
}
