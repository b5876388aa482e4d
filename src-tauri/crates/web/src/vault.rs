//! What the app asks of the worker.

use std::sync::Arc;

use bobing_app::{
    App, Follower,
    keep::{BackupReason, Vault},
};
use wasm_bindgen::prelude::*;

use crate::{file, json};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = readPhoto)]
    fn read_photo(id: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = keepPhoto)]
    fn keep_photo(id: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = backUp)]
    fn back_up(reason: &str);
    fn changed(change: &str);
    pub fn panicked(cause: &str);
}

pub struct Worker;

impl Vault for Worker {
    fn address(&self) -> &str {
        file::ADDRESS
    }

    fn read_photo(&self, id: &str) -> Option<Vec<u8>> {
        read_photo(id)
    }

    fn keep_photo(&self, id: &str, bytes: &[u8]) {
        keep_photo(id, bytes);
    }

    fn back_up(&self, reason: BackupReason) {
        back_up(&json(&reason));
    }
}

impl Follower for Worker {
    fn opened(&self, app: &Arc<App>) {
        app.subscribe(|change| changed(&json(change)));
    }
}
