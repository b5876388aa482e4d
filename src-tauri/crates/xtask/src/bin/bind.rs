//! `bind ENGINE FOLDER NAME` writes `NAME_bg.wasm` and its JavaScript bindings, `NAME.js`, into the folder.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, engine, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: bind ENGINE FOLDER NAME")
    };
    Bindgen::new()
        .input_path(engine)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(true)
        // The worker starts a new instance after a panic.
        .reset_state_function(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
