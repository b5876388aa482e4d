//! The page's time, in the test's hands, so that no result depends on how fast the machine is.

use super::Page;

impl Page {
    /// Runs `steps` while no countdown advances.
    pub fn with_clock_stopped(&self, steps: impl FnOnce()) {
        self.run("const now = performance.now(); performance.now = () => now");
        steps();
        self.run("delete performance.now");
    }

    /// From now on, notes each timer that the page sets, for [`Self::fire_timers`].
    pub fn watch_timers(&self) {
        self.run(
            "const [set, clear] = [setTimeout, clearTimeout];
             const pending = (window.pendingTimers = new Map());
             window.clearTimeout = (id) => (pending.delete(id), clear(id));
             window.setTimeout = (action, delay, ...rest) => {
               const fire = () => (clearTimeout(id), action(...rest));
               const id = set(fire, delay);
               // The driver keeps its own time limit with a much longer one.
               if (!(delay > 10_000)) pending.set(id, fire);
               return id;
             };",
        );
    }

    /// Does now whatever the page was going to do later.
    pub fn fire_timers(&self) {
        self.run("for (const id of [...pendingTimers.keys()]) pendingTimers.get(id)?.()");
    }

    /// Checks that `steps` make a JavaScript expression truthy, however briefly.
    #[track_caller]
    pub fn glimpse(&self, expression: &str, steps: impl FnOnce()) {
        self.run(&format!(
            "window.glimpsed = false;
             new MutationObserver((_, observer) => {{
               if (!({expression})) return;
               window.glimpsed = true;
               observer.disconnect();
             }}).observe(document.body, {{ subtree: true, childList: true, attributes: true, characterData: true }})"
        ));
        steps();
        self.wait_until(&format!("window.glimpsed /* {expression} */"));
    }
}
