//! A quarter of the browser edition's code, which needs no history and which most evenings never use. It is apart
//! from the engine so that the first screen does not wait for it. As there, a refusal is thrown as JSON text.

#![cfg(target_family = "wasm")]

use bobing_app::{Error, export::Workbook};
use serde_json::json;
use wasm_bindgen::prelude::*;

fn refusal(error: impl Into<Error>) -> String {
    json!(error.into()).to_string()
}

#[wasm_bindgen]
pub fn read_names(text: &str) -> Result<String, String> {
    bobing_roster::pasted_names(text).map(|names| json!(names).to_string()).map_err(refusal)
}

#[wasm_bindgen]
pub fn write_xlsx(workbook: &[u8]) -> Result<Vec<u8>, String> {
    let workbook = serde_json::from_slice::<Workbook>(workbook).map_err(Error::unexpected);
    workbook.and_then(|workbook| workbook.to_xlsx()).map_err(refusal)
}
