//! Clicks and touches.

use std::time::Duration;

use fantoccini::{
    actions::{InputSource, MouseActions, PointerAction, TouchActions},
    elements::Element,
};
use serde_json::json;

use super::{Page, script};
use crate::eventually;

impl Page {
    /// One deliberate press, once the page has finished with the last one and the control is enabled.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.wait_until_ready();
        self.interrupt(selector);
    }

    /// Clicks the last button, link or label that reads `text`: a dialog's before the screen's.
    #[track_caller]
    pub fn click_text(&self, text: &str) {
        self.wait_until_ready();
        self.click_on(&format!("findByText({})", json!(text)));
    }

    /// Clicks in the shadow DOM of `host`, once no action is running there.
    #[track_caller]
    pub fn click_within(&self, host: &str, selector: &str) {
        let root = format!("document.querySelector({}).shadowRoot", json!(host));
        self.wait_until(&format!("!{root}.querySelector('[data-running]')"));
        self.click_on(&format!("{root}.querySelector({})", json!(selector)));
    }

    /// Clicks without waiting for the action that is running, as on its Cancel button.
    #[track_caller]
    pub fn interrupt(&self, selector: &str) {
        self.click_on(&format!("document.querySelector({})", json!(selector)));
    }

    #[track_caller]
    fn click_on(&self, expression: &str) {
        eventually(|| self.try_click(expression).map_err(|reason| self.in_context(&format!("{expression}: {reason}"))));
    }

    fn try_click(&self, expression: &str) -> Result<(), String> {
        let aim = script(include_str!("aim.js"));
        let found = self.try_run(&format!("{aim}\nreturn aim(() => {expression})"))?;
        let id = found.as_object().and_then(|handle| handle.values().next()?.as_str()).ok_or("not an element")?;
        let element = Element::from_element_id(self.client.clone(), id.to_owned().into());
        let clicked = self.runtime.block_on(element.click());
        // The driver does not scroll to what lies under a bar that stays in view.
        if clicked.as_ref().is_err_and(|error| error.to_string().contains("intercepted")) {
            self.try_run(&format!("{aim}\n{expression}?.scrollIntoView({{ block: 'center' }})"))?;
        }
        match self.try_run("window.aimed?.watch.abort(); return window.aimed?.arrived ?? true")?.as_bool() {
            Some(true) if clicked.is_ok() => Ok(()),
            _ => Err(clicked.map_or_else(|error| error.to_string(), |()| "the click missed".into())),
        }
    }

    /// Two clicks on one spot, whatever is there by the second.
    #[track_caller]
    pub fn double_click(&self, selector: &str, gap_ms: u64) {
        let away = PointerAction::MoveTo { duration: None, x: 0.0, y: 0.0 };
        let presses = [away].into_iter().chain(self.two_presses(selector, gap_ms, 0.0));
        let mouse = presses.fold(MouseActions::new("mouse".into()), MouseActions::then);
        self.runtime.block_on(self.client.perform_actions(mouse)).unwrap();
    }

    /// The same with a finger, which never lands twice on quite the same spot.
    #[track_caller]
    pub fn double_tap(&self, selector: &str, gap_ms: u64) {
        let presses = self.two_presses(selector, gap_ms, 12.0);
        let finger = presses.into_iter().fold(TouchActions::new("finger".into()), TouchActions::then);
        self.runtime.block_on(self.client.perform_actions(finger)).unwrap();
    }

    #[track_caller]
    fn two_presses(&self, selector: &str, gap_ms: u64, drift: f64) -> [PointerAction; 7] {
        self.wait_until_ready();
        self.wait_for(selector);
        self.run(&format!("document.querySelector({}).scrollIntoView({{ block: 'nearest' }})", json!(selector)));
        self.wait_until_still();
        let [x, y] = self.centre(selector).map(|length| length as f64);
        [
            PointerAction::MoveTo { duration: None, x, y },
            PointerAction::Down { button: 0 },
            PointerAction::Up { button: 0 },
            PointerAction::Pause { duration: Duration::from_millis(gap_ms) },
            PointerAction::MoveTo { duration: None, x: x + drift, y },
            PointerAction::Down { button: 0 },
            PointerAction::Up { button: 0 },
        ]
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
}
