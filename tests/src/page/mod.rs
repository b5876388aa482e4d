mod chromium;
mod clock;
mod photos;
mod pointer;
mod tabs;

use std::{
    fs,
    process::{Command, Stdio},
    thread,
};

use fantoccini::{
    Client, ClientBuilder,
    actions::{InputSource, KeyAction, KeyActions},
    wd::{PrintConfiguration, PrintMargins, PrintSize},
};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::{PATIENCE, Process, eventually, port, project_root};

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
    pub const DOWN: &str = "\u{e015}";
}

/// A module's source as statements, for [`Page::run`].
pub fn script(module: &str) -> String {
    module.replace("export ", "")
}

/// A page under WebDriver. Every method that names an element waits for it.
pub struct Page {
    client: Client,
    runtime: Runtime,
    _driver: Process,
}

impl Page {
    pub(crate) fn start(driver: &mut Command, mut capabilities: Value) -> Self {
        capabilities["timeouts"] = json!({ "script": PATIENCE.as_millis() as u64 });
        let port = port::reserve().port();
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

    pub fn try_run(&self, body: &str) -> Result<Value, String> {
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
        self.poll("", expression, expression);
    }

    /// Polls inside the page, a second at a time: asking through the driver costs far more than looking.
    #[track_caller]
    fn poll(&self, prelude: &str, expression: &str, complaint: &str) {
        let body = format!(
            "{prelude}
             for (let looks = 0; looks < 50; looks++) {{
               if ({expression}) return true;
               await new Promise((resolve) => setTimeout(resolve, 20));
             }}"
        );
        eventually(|| if self.try_run(&body)? == true { Ok(()) } else { Err(self.in_context(complaint)) });
    }

    fn in_context(&self, complaint: &str) -> String {
        let text = self.try_run("return document.body.innerText").unwrap_or_else(Value::String);
        format!("{complaint}\non a page that reads: {text}")
    }

    /// Waits until the screen that was asked for is showing, and no action is running.
    #[track_caller]
    pub fn wait_until_ready(&self) {
        self.poll(&script(include_str!("ready.js")), "isReady()", "a screen is still opening, or an action running");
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
    pub fn wait_until_still(&self) {
        self.wait_until_ready();
        self.wait_until(
            "!document.querySelector('[aria-busy]')
             && document.getAnimations().every(({ playState }) => playState !== 'running')",
        );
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
        self.wait_until_ready();
        let read = "(node) => node.matches('input, select, textarea') ? node.value : node.textContent";
        serde_json::from_value(
            self.run(&format!("return [...document.querySelectorAll({})].map({read})", json!(selector))),
        )
        .unwrap()
    }

    /// Replaces a field's text, as pasting or an input method would.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.wait_until_ready();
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
        self.wait_until_ready();
        let keyboard = actions.fold(KeyActions::new("keyboard".into()), KeyActions::then);
        self.runtime.block_on(self.client.perform_actions(keyboard)).unwrap();
    }

    /// Calls a command as another program would.
    pub fn invoke(&self, command: &str, arguments: Value) -> Result<Value, Value> {
        let call = format!("(window.bobing ?? window.__TAURI__.core).invoke('{command}', {arguments})");
        let mut reply =
            self.run(&format!("return {call}.then((value) => ({{ value }}), (refusal) => ({{ refusal }}))"));
        if reply.get("refusal").is_some() { Err(reply["refusal"].take()) } else { Ok(reply["value"].take()) }
    }

    /// Calls a command that must succeed.
    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        self.invoke(command, arguments).unwrap_or_else(|refusal| panic!("{command}: {refusal}"))
    }

    /// Goes to a place such as `game/<id>`, and waits for the screen there to be built.
    pub fn go(&self, place: &str) {
        self.wait_until_ready();
        self.run(&format!(
            "const place = {};
             if (!window.bobing) return (await import('./core/router.js')).go(place);
             // The browser edition is bundled, so its router is reached as a link reaches it.
             for (const dialog of document.querySelectorAll('dialog')) (dialog.close(), dialog.remove());
             history.replaceState(null, '', `#/${{place}}`);
             dispatchEvent(new HashChangeEvent('hashchange'));
             while (document.querySelector('[data-opening]')) await new Promise((resolve) => setTimeout(resolve, 10));",
            json!(place)
        ));
    }

    /// Switches phones on for this computer alone. The dialog stays open.
    pub fn switch_phones_on(&self) {
        self.click("#phones");
        self.click("#network [value='127.0.0.1']");
        self.click("#invite-on");
        self.wait_for(".qr svg");
    }

    /// Text that overlaps other text or is cut without an ellipsis, in the top dialog or else the whole page.
    #[track_caller]
    pub fn text_faults(&self) -> Vec<String> {
        serde_json::from_value(self.run(&format!("{}\nreturn textFaults()", script(include_str!("text-faults.js")))))
            .unwrap()
    }

    /// The main actions that cannot be pressed without scrolling, in the top dialog or else the whole page.
    #[track_caller]
    pub fn actions_out_of_view(&self) -> Vec<String> {
        let check = script(include_str!("main-actions.js"));
        serde_json::from_value(self.run(&format!("{check}\nreturn actionsOutOfView()"))).unwrap()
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

    pub fn visit(&self, url: &str) {
        self.runtime.block_on(self.client.goto(url)).unwrap();
    }

    pub fn png(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.screenshot()).unwrap()
    }

    /// Saves `target/screenshots/failed-<test>.png`, if the browser still answers.
    pub(crate) fn keep_picture_of_failure(&self) {
        let test = thread::current().name().unwrap_or_default().replace("::", "-");
        let folder = project_root().join("target/screenshots");
        if let (Ok(picture), Ok(())) = (self.runtime.block_on(self.client.screenshot()), fs::create_dir_all(&folder)) {
            fs::write(folder.join(format!("failed-{test}.png")), picture).ok();
        }
    }

    /// Chromium's PDF of the page, with background graphics on and no margins but the page's own.
    pub(crate) fn print(&self, size: PrintSize) -> Vec<u8> {
        let margins = PrintMargins { top: 0.0, right: 0.0, bottom: 0.0, left: 0.0 };
        let settings = PrintConfiguration::builder().size(size).margins(margins).background(true).build().unwrap();
        self.runtime.block_on(self.client.print(settings)).unwrap()
    }

    pub(crate) fn close_browser(&self) {
        self.runtime.block_on(self.client.clone().close()).ok();
    }

    pub fn reload(&self) {
        self.runtime.block_on(self.client.refresh()).unwrap();
    }
}
