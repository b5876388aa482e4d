//! The browser edition's engine: the app's commands, over a file that `engine/worker.js` keeps.
//! Arguments and answers are JSON text, and a refusal is thrown as JSON text. Other targets build nothing here.

#![cfg(target_family = "wasm")]

mod file;
mod simulation;
mod table;
mod vault;

use std::{panic, sync::LazyLock};

use bobing_app::{
    Error, Result, Session,
    export::{Document, Format, Language},
    keep,
};
use bobing_roster::RosterError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use vault::Worker;

static SESSION: LazyLock<Session> = LazyLock::new(|| {
    panic::set_hook(Box::new(|cause| vault::panicked(&cause.to_string())));
    file::register();
    Session::in_vault(Worker, Worker)
});

type Answer<T> = std::result::Result<T, String>;

// Both go by way of `Value`, as the commands do, so that no type's conversion is compiled twice.
fn json(value: &impl Serialize) -> String {
    json!(value).to_string()
}

fn parse<T: DeserializeOwned>(arguments: &str) -> Result<T> {
    serde_json::from_str(arguments).and_then(|value: Value| T::deserialize(&value)).map_err(Error::bad_request)
}

fn answer<T>(work: impl FnOnce(&Session) -> Result<T>) -> Answer<T> {
    work(&SESSION).map_err(|error| json(&error))
}

#[wasm_bindgen]
pub fn run(name: &str, arguments: &str) -> Answer<String> {
    answer(|session| Ok(table::find(name)?.run(session, &parse(arguments)?)?.to_string()))
}

/// The next command opens the file again.
#[wasm_bindgen]
pub fn close() {
    SESSION.while_closed(|_| ());
}

#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").to_owned()
}

/// For xlsx it answers with a workbook, which the extras write.
#[wasm_bindgen]
pub fn export_document(arguments: &str) -> Answer<Vec<u8>> {
    #[derive(Deserialize)]
    struct Wanted {
        document: Document,
        format: Format,
        language: Language,
    }
    answer(|session| {
        let Wanted { document, format, language } = parse(arguments)?;
        let app = session.app()?;
        match format {
            _ if cfg!(feature = "counter") => Err(Error::DesktopOnly),
            Format::Html => app.export_html(&document, language),
            Format::Csv => app.export_csv(&document, language),
            Format::Xlsx => Ok(json(&app.export_workbook(&document, language)?).into_bytes()),
            _ => Err(Error::DesktopOnly),
        }
    })
}

#[wasm_bindgen]
pub fn export_history() -> Answer<Vec<u8>> {
    answer(|session| session.app()?.back_up_to_bytes())
}

#[wasm_bindgen]
pub fn merge_history(bytes: &[u8]) -> Answer<String> {
    answer(|session| Ok(json(&session.app()?.merge_bytes(bytes)?)))
}

#[wasm_bindgen]
pub fn games_in(bytes: &[u8]) -> Answer<u32> {
    answer(|_| keep::games_in(bytes))
}

/// Turns what the extras' `read_names` gave into that command's answer or refusal.
#[wasm_bindgen]
pub fn names_read(result: &str) -> Answer<String> {
    answer(|_| Ok(parse::<std::result::Result<Value, RosterError>>(result)??.to_string()))
}
