//! The browser's Back button.

use bobing_tests::{Device, Page, Site};

fn go_back(page: &Page) {
    page.run("history.back()");
}

#[test]
fn back_closes_a_dialog_asks_about_unsaved_input_and_then_leaves_the_table() {
    let site = Site::start();
    let phone = Device::default().open(&site.url());
    phone.click("#start");
    phone.click("#scores");
    phone.wait_for("dialog.scores");
    go_back(&phone);
    phone.wait_until_gone("dialog");

    phone.click("#host");
    phone.fill("#newcomer", "Late");
    go_back(&phone);
    phone.click("#discard");
    phone.wait_until_gone("dialog");
    phone.wait_for("#throw");

    // The dialog's entry in the history is still there, and must not cost a press.
    go_back(&phone);
    phone.wait_for("#start");
}
