//! What differs from one computer or phone to the next: screens, keys, scanners and old browsers.

use bobing_tests::{Browser, Desktop, Home, Phone, Window, eventually, keys};
use serde_json::{Value, json};

#[track_caller]
fn wait_for_geometry(desktop: &Desktop, window: &str, wanted: [usize; 4]) {
    eventually(|| {
        let found = desktop.geometry(window);
        (found == wanted).then_some(()).ok_or(format!("the window is at {found:?}"))
    });
}

#[test]
fn a_small_screen_is_used_whole() {
    let (home, desktop) = (Home::default(), Desktop::start(1092, 560));
    let _app = desktop.launch(&home);
    wait_for_geometry(&desktop, &desktop.wait_for_window("Bobing"), [0, 0, 1092, 560]);
}

#[test]
fn the_window_shrinks_to_800_by_500_and_no_further() {
    let home = Home::default();
    let window = Window::open(&home);
    window.desktop.xdotool(&["windowsize", &window.id, "300", "200"]);
    window.wait_until("innerWidth === 800 && innerHeight === 500");
}

#[test]
fn a_window_closed_in_full_screen_comes_back_fitting_whatever_screen_is_there() {
    let (home, projector) = (Home::default(), Desktop::start(1920, 1080));
    let mut app = projector.launch(&home);
    let window = projector.wait_for_first_screen();
    projector.activate(&window);
    projector.xdotool(&["key", "F11"]);
    wait_for_geometry(&projector, &window, [0, 0, 1920, 1080]);
    projector.xdotool(&["key", "alt+F4"]);
    eventually(|| app.0.try_wait().unwrap().ok_or("it is still running".into()));

    for (desktop, wanted) in [(projector, [320, 121, 1280, 800]), (Desktop::start(1366, 768), [0, 0, 1366, 768])] {
        let _app = desktop.launch(&home);
        wait_for_geometry(&desktop, &desktop.wait_for_window("Bobing"), wanted);
    }
}

#[test]
fn the_browser_never_prints_by_itself() {
    let home = Home::default();
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let browser = Browser::open(&home);
    browser.run(
        "window.prevented = [];
         addEventListener('keydown', (event) => event.key === 'p' && prevented.push(event.defaultPrevented))",
    );
    browser.chord(keys::CONTROL, "p");
    browser.click("#settings");
    browser.wait_for("dialog[open]");
    browser.chord(keys::CONTROL, "p");
    assert_eq!(browser.run("return prevented"), json!([true, true]));
}

#[test]
fn a_mac_is_shown_its_own_keys() {
    let home = Home::default();
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let browser = Browser::open(&home);
    let listed_on = |platform: &str| {
        browser.run(&format!(
            "Object.defineProperty(navigator, 'platform', {{ value: '{platform}', configurable: true }})"
        ));
        browser.press("?");
        browser.wait_for(".key-list kbd");
        let listed = browser.texts(".key-list kbd");
        browser.press(keys::ESCAPE);
        browser.wait_until_gone(".key-list");
        listed.into_iter().filter(|key| ["Ctrl", "⌘", "F11"].iter().any(|mark| key.contains(mark))).collect::<Vec<_>>()
    };
    assert_eq!(listed_on("Win32"), ["Ctrl + Z", "F11", "Ctrl + F8"]);
    assert_eq!(listed_on("MacIntel"), ["⌘Z", "⌃⌘F"]);
}

#[test]
fn a_code_opens_its_table_whatever_a_scanner_does_to_the_address() {
    let home = Home::default().with_own_port();
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let window = Window::open(&home);
    let url = window.invite_phones();
    let (without_fragment, code) = url.split_once('#').unwrap();
    let page = url.split_once('?').unwrap().0;
    let printed_last_year = format!("{page}#{code}");
    for scanned in [without_fragment, &format!("{without_fragment}&from=scan#wechat_redirect"), &printed_last_year] {
        Phone::open(scanned, "en").wait_for("#sit-0");
    }
}

/// What `page` shows in a browser that knows none of the newer CSS. A new window keeps its globals for its first page.
fn shown_by_an_old_browser(browser: &Browser, page: &str) -> Value {
    browser.run(&format!("window.old = open('{page}'); old.CSS.supports = () => false"));
    browser.wait_until("old.location.pathname.endsWith('.html') && old.document.readyState === 'complete'");
    browser.run(
        "const lines = [...old.document.querySelectorAll('p')].filter((line) => line.offsetHeight > 0);
         const shown = Object.fromEntries(lines.map((line) => [line.lang, line.textContent]));
         old.close();
         return shown",
    )
}

#[test]
fn an_old_browser_is_told_what_it_needs_in_every_language() {
    let home = Home::default();
    let browser = Browser::open(&home);
    assert_eq!(browser.texts(".too-old"), [""; 0]);
    let languages = browser.run("return Object.keys((await import('./core/i18n.js')).LANGUAGES)");
    for (page, needed) in [("index.html", "WebKitGTK 2.36"), ("phone.html", "iOS 15")] {
        let shown = shown_by_an_old_browser(&browser, page);
        for language in languages.as_array().unwrap() {
            let line = shown[language.as_str().unwrap()].as_str();
            assert!(line.is_some_and(|line| line.contains(needed)), "{page} shows {shown}");
        }
    }
}
