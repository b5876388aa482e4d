//! Starting Chromium, and what only its own protocol can do.

use std::process::Command;

use axum::http::Method;
use fantoccini::wd::WebDriverCompatibleCommand;
use serde_json::{Value, json};
use url::{ParseError, Url};

use super::Page;

impl Page {
    /// A headless Chromium with a profile of its own, which can reach this computer alone.
    pub(crate) fn in_chromium(language: &str, screen: Value) -> Self {
        Self::in_chromium_with(language, screen, &[], json!({}))
    }

    pub(crate) fn in_chromium_with(language: &str, screen: Value, switches: &[String], settings: Value) -> Self {
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let mut arguments = vec![
            "--headless=new".to_owned(),
            "--disable-dev-shm-usage".into(),
            "--disable-gpu".into(),
            "--no-proxy-server".into(),
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1".into(),
            format!("--accept-lang={language}"),
        ];
        arguments.extend_from_slice(switches);
        // Chromium's sandbox does not start for root.
        arguments.extend(is_root.then(|| "--no-sandbox".into()));
        let options = json!({ "args": arguments, "prefs": settings, "mobileEmulation": { "deviceMetrics": screen } });
        Self::start(&mut Command::new("chromedriver"), json!({ "goog:chromeOptions": options }))
    }

    /// Calls a method of Chromium's DevTools protocol.
    #[track_caller]
    pub fn devtools(&self, method: &str, parameters: Value) -> Value {
        let call = DevToolsCall(json!({ "cmd": method, "params": parameters }));
        self.runtime.block_on(self.client.issue_cmd(call)).unwrap_or_else(|error| panic!("{method}: {error}"))
    }

    pub(crate) fn chromium_process(&self) -> u32 {
        self.client.capabilities().unwrap()["goog:processID"].as_u64().unwrap() as u32
    }
}

#[derive(Debug)]
struct DevToolsCall(Value);

impl WebDriverCompatibleCommand for DevToolsCall {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/goog/cdp/execute", session.unwrap()))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.0.to_string()))
    }
}
