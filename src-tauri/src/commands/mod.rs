//! Serves the app's commands and the phone link's to the windows, and declares those that need a window or a
//! system dialog. Tauri has already checked each call against `permissions/commands.toml`.

mod files;
#[cfg(test)]
mod generated;
mod preferences;
mod system;

use bobing_app::{Error, Result, command::Command};
use serde_json::Value;
use tauri::{
    Manager, Window,
    async_runtime::spawn_blocking,
    http::HeaderMap,
    ipc::{Invoke, InvokeBody},
};

use crate::backend::Backend;

const BY_FEATURE: &[(&str, &[Command<Call>])] =
    &[("Files", files::COMMANDS), ("Preferences", preferences::COMMANDS), ("The window", system::COMMANDS)];

/// One call from a page.
struct Call {
    window: Window,
    backend: Backend,
    body: InvokeBody,
    headers: HeaderMap,
}

impl Call {
    fn run(&self, name: &str) -> Result<Value> {
        let arguments = match &self.body {
            InvokeBody::Json(json) => json,
            InvokeBody::Raw(_) => &Value::Null,
        };
        let mut own = BY_FEATURE.iter().flat_map(|(_, commands)| *commands);
        if let Some(command) = bobing_app::commands::find(name) {
            command.run(&self.backend, arguments)
        } else if let Some(command) = bobing_lan::COMMANDS.iter().find(|command| command.name == name) {
            command.run(&*self.backend.link()?, arguments)
        } else if let Some(command) = own.find(|command| command.name == name) {
            command.run(self, arguments)
        } else {
            Err(Error::bad_request(format!("there is no command {name:?}")))
        }
    }
}

/// Each command runs off the main thread, where a slow disk or a dialog would freeze the window.
pub fn answer(Invoke { message, resolver, .. }: Invoke) -> bool {
    let window = message.webview_ref().window();
    let backend = window.state::<Backend>().inner().clone();
    let call = Call { window, backend, body: message.payload().clone(), headers: message.headers().clone() };
    let name = message.command().to_owned();
    resolver.respond_async(async move {
        let result = spawn_blocking(move || call.run(&name)).await;
        let result = result.unwrap_or_else(|panic| Err(Error::unexpected(panic)));
        Ok(result.inspect_err(|error| log::info!("refused: {error}"))?)
    });
    true
}
