//! Several tabs of one browser. A [`Page`] is whichever is in front.

use fantoccini::wd::WindowHandle;

use super::Page;

impl Page {
    pub fn tab(&self) -> WindowHandle {
        self.runtime.block_on(self.client.window()).unwrap()
    }

    /// Brings a new, blank tab to the front.
    pub fn open_tab(&self) -> WindowHandle {
        let tab = self.runtime.block_on(self.client.new_window(true)).unwrap().handle;
        self.turn_to_tab(&tab);
        tab
    }

    pub fn turn_to_tab(&self, tab: &WindowHandle) {
        self.runtime.block_on(self.client.switch_to_window(tab.clone())).unwrap();
    }

    /// Closes the tab in front, and turns to `next`.
    pub fn close_tab(&self, next: &WindowHandle) {
        self.runtime.block_on(self.client.close_window()).unwrap();
        self.turn_to_tab(next);
    }
}
