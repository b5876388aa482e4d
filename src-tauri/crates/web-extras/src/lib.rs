//! A quarter of the browser edition's code, which needs no history and which most evenings never use. It is apart
//! from the engine so that the first screen does not wait for it, and it leaves out `bobing-app`, which brings SQLite.

#![cfg(target_family = "wasm")]

use bobing_workbook::Workbook;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The reader's result as JSON, for the engine's `names_read`.
#[wasm_bindgen]
pub fn read_names(text: &str) -> String {
    json!(bobing_roster::pasted_names(text)).to_string()
}

#[wasm_bindgen]
pub fn write_xlsx(workbook: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(serde_json::from_slice::<Workbook>(workbook)?.to_xlsx()?)
}
