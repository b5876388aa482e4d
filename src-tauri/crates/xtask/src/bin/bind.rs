//! `bind ENGINE.wasm FOLDER` writes the engine and its JavaScript bindings into the folder.

use std::env;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let (engine, folder) = env::args_os().nth(1).zip(env::args_os().nth(2)).context("usage: bind ENGINE FOLDER")?;
    Bindgen::new()
        .input_path(engine)
        .web(true)?
        .omit_default_module_path(true)
        // The worker starts a new instance after a panic.
        .reset_state_function(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
