use std::{net::TcpListener, process::Command, process::Stdio};

use fantoccini::{
    Client, ClientBuilder, Locator,
    actions::{InputSource, KeyAction, KeyActions, PointerAction, TouchActions},
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::{Process, eventually};

/// WebDriver's codes for keys that are not characters.
pub mod keys {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e007}";
    pub const CONTROL: &str = "\u{e009}";
    pub const ALT: &str = "\u{e00a}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
}

/// A page under WebDriver. Every method that names an element waits for it.
pub struct Page {
    client: Client,
    runtime: Runtime,
    _driver: Process,
}

impl Page {
    pub(crate) fn start(driver: &mut Command, capabilities: Value) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let driver = Process::start(driver.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null()));
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let address = format!("http://127.0.0.1:{port}");
        let client = eventually(|| runtime.block_on(builder.connect(&address)).map_err(|error| error.to_string()));
        Self { client, runtime, _driver: driver }
    }

    /// Runs the body of an async function in the page.
    #[track_caller]
    pub fn run(&self, body: &str) -> Value {
        self.try_run(body).unwrap_or_else(|error| panic!("{error}\nin: {body}"))
    }

    fn try_run(&self, body: &str) -> Result<Value, String> {
        let script = format!(
            "const done = arguments[0];
             (async () => {{ {body} }})().then(
               (value) => done({{ value }}),
               (error) => done({{ failure: String(error?.message ?? JSON.stringify(error)) }}));"
        );
        let mut reply =
            self.runtime.block_on(self.client.execute_async(&script, vec![])).map_err(|error| error.to_string())?;
        reply["failure"].as_str().map(str::to_owned).map_or_else(|| Ok(reply["value"].take()), Err)
    }

    /// Waits until a JavaScript expression is truthy.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        eventually(|| match self.try_run(&format!("return Boolean({expression})"))? {
            Value::Bool(true) => Ok(()),
            _ => {
                Err(format!("{expression}\non a page that reads: {}", self.try_run("return document.body.innerText")?))
            }
        });
    }

    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.wait_until(&format!("document.querySelector({})", json!(selector)));
    }

    #[track_caller]
    pub fn wait_until_gone(&self, selector: &str) {
        self.wait_until(&format!("!document.querySelector({})", json!(selector)));
    }

    #[track_caller]
    pub(crate) fn wait_until_still(&self) {
        self.wait_until_gone("[aria-busy]");
        self.wait_until("document.getAnimations().every(({ playState }) => playState !== 'running')");
    }

    /// Waits until something that matches `selector` contains `text`.
    #[track_caller]
    pub fn see(&self, selector: &str, text: &str) {
        let (selector, text) = (json!(selector), json!(text));
        self.wait_until(&format!(
            "[...document.querySelectorAll({selector})].some((node) => node.textContent.includes({text}))"
        ));
    }

    /// The text of each match, or the value of each that is a field.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let read = "(node) => node.matches('input, select, textarea') ? node.value : node.textContent";
        serde_json::from_value(
            self.run(&format!("return [...document.querySelectorAll({})].map({read})", json!(selector))),
        )
        .unwrap()
    }

    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.click_on(Locator::Css(selector));
    }

    /// Clicks the last button, link or label that reads `text`: a dialog's before the screen's.
    #[track_caller]
    pub fn click_text(&self, text: &str) {
        let kinds = "self::button or self::a or self::label or self::summary or self::option";
        self.click_on(Locator::XPath(&format!(r#"(//*[{kinds}][contains(normalize-space(), "{text}")])[last()]"#)));
    }

    #[track_caller]
    fn click_on(&self, locator: Locator) {
        let click = async || self.client.find(locator).await?.click().await;
        eventually(|| self.runtime.block_on(click()).map_err(|error| format!("{locator:?}: {error}")));
    }

    /// Replaces a field's text, as pasting or an input method would.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.wait_for(selector);
        self.run(&format!(
            "const field = document.querySelector({}); field.focus(); field.select();
             document.execCommand({1} ? 'insertText' : 'delete', false, {1});",
            json!(selector),
            json!(text)
        ));
    }

    /// Presses each key in turn.
    pub fn press(&self, keys: &str) {
        self.send(keys.chars().flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]));
    }

    /// Presses keys together, such as Ctrl and Z.
    pub fn chord(&self, modifier: &str, key: &str) {
        let held: Vec<char> = modifier.chars().chain(key.chars()).collect();
        let downs = held.iter().map(|&value| KeyAction::Down { value });
        self.send(downs.chain(held.iter().rev().map(|&value| KeyAction::Up { value })));
    }

    fn send(&self, actions: impl Iterator<Item = KeyAction>) {
        let keyboard = actions.fold(KeyActions::new("keyboard".into()), KeyActions::then);
        self.runtime.block_on(self.client.perform_actions(keyboard)).unwrap();
    }

    /// The middle of an element, in the page's pixels.
    pub fn centre(&self, selector: &str) -> [usize; 2] {
        let [left, top, width, height] = self.area(selector);
        [left + width / 2, top + height / 2]
    }

    pub(crate) fn area(&self, selector: &str) -> [usize; 4] {
        self.wait_for(selector);
        let area = format!(
            "const {{ x, y, width, height }} = document.querySelector({}).getBoundingClientRect();",
            json!(selector)
        );
        serde_json::from_value(self.run(&(area + "return [x, y, width, height].map(Math.round)"))).unwrap()
    }

    /// Sweeps a finger upwards over an element.
    pub fn flick(&self, selector: &str) {
        let [x, y] = self.centre(selector).map(|length| length as f64);
        let to = |y| PointerAction::MoveTo { duration: None, x, y };
        let sweep =
            [to(y + 40.0), PointerAction::Down { button: 0 }, to(y), to(y - 40.0), PointerAction::Up { button: 0 }];
        let finger = sweep.into_iter().fold(TouchActions::new("finger".into()), TouchActions::then);
        self.runtime.block_on(self.client.perform_actions(finger)).unwrap();
    }

    pub(crate) fn visit(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub(crate) fn png(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.screenshot()).unwrap()
    }

    pub(crate) fn close_browser(&self) {
        self.runtime.block_on(self.client.clone().close()).ok();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }
}
