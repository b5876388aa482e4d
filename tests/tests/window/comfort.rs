//! Languages, fonts, preferences, full screen and reduced motion.

use std::fs;

use bobing_tests::{Desktop, Home, Process, Window, eventually, keys};
use serde_json::json;

#[test]
fn the_language_follows_the_system_until_one_is_chosen_and_choices_persist() {
    let home = Home::with_preferences(json!({ "volume": "loud", "pace": 3 }));
    let window = Window::open(&home);
    for (system, language) in [("zh-TW", "zh-Hant"), ("zh-Hans-HK", "zh-Hans"), ("zh-CN", "zh-Hans"), ("fr-FR", "en")] {
        let chosen = window.run(&format!(
            "Object.defineProperty(navigator, 'language', {{ value: '{system}', configurable: true }});
             await (await import('./core/i18n.js')).setLanguage('system');
             return document.documentElement.lang"
        ));
        assert_eq!(chosen, language);
    }
    window.fill(".seats input", "阿嬷");
    window.click("#settings");
    window.wait_for("[value=ceremonial]:checked");
    window.click("[value=quick]");
    window.click(".sound-controls .checkbox");
    window.click("[value=zh-Hant]");
    window.see(".invitation", "今晚誰來博");
    window.see("dialog h2", "設定");
    assert_eq!(window.texts(".seats input")[0], "阿嬷");
    eventually(|| {
        let stored = fs::read_to_string(home.path().join("preferences.json")).unwrap();
        ["quick", "muted", "zh-Hant"].iter().all(|choice| stored.contains(choice)).then_some(()).ok_or(stored)
    });
    drop(window);

    let window = Window::open(&home);
    window.see(".invitation", "今晚誰來博");
    window.click("#settings");
    window.wait_for("[value=quick]:checked");
    window.wait_for("#volume:disabled");
}

#[test]
fn rare_characters_come_from_the_bundled_font_and_start_up_loads_only_what_it_shows() {
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let window = Window::open(&home);
    let wanted = "[...document.fonts].filter((face) => face.status !== 'unloaded').length";
    window.wait_until(&format!("{wanted} >= 2"));
    window.see(".outlook", "37");
    window.capture();
    assert_eq!(window.run(&format!("return {wanted}")), 2, "run `cargo xtask assets` after changing messages");
    assert_eq!(window.characters_not_in_our_font("陳喆堃玥昇éǚ\u{10ffd}"), "\u{10ffd}");
}

#[test]
fn f11_fills_the_screen_and_escape_leaves_it() {
    let home = Home::default();
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let window = Window::open_on(Desktop::start(1600, 900), home.path(), &[]);
    window.desktop.xdotool(&["key", "F11"]);
    window.wait_until("innerWidth === 1600 && innerHeight === 900");
    window.press(keys::ESCAPE);
    window.wait_until("innerWidth === 1280");
}

#[test]
fn the_window_reopens_at_its_size_and_place() {
    let (home, desktop) = (Home::default(), Desktop::start(1600, 900));
    let is_placed = |window: &str| {
        Some(())
            .filter(|()| desktop.geometry(window) == [40, 30, 1000, 700])
            .ok_or(format!("{:?}", desktop.geometry(window)))
    };
    let mut app = desktop.launch(&home);
    let window = desktop.wait_for_first_screen();
    desktop.xdotool(&["windowsize", &window, "1000", "700", "windowmove", &window, "40", "30"]);
    eventually(|| is_placed(&window));
    desktop.xdotool(&["key", "alt+F4"]);
    assert!(eventually(|| app.0.try_wait().unwrap().ok_or("it is still running".into())).success());

    let _app = desktop.launch(&home);
    eventually(|| is_placed(&desktop.wait_for_window("Bobing")));
}

#[test]
fn reduced_motion_moves_nothing() {
    let (home, desktop) = (Home::default(), Desktop::start(1280, 800));
    home.play(json!({ "players": ["Ana", "Ben"] }), "");
    let settings = desktop.folder().join(".config/gtk-3.0");
    fs::create_dir_all(&settings).unwrap();
    fs::write(settings.join("settings.ini"), "[Settings]\ngtk-enable-animations=false\n").unwrap();
    let window = Window::open_on(desktop, home.path(), &[]);
    window.run(
        "window.moves = 0;
         new MutationObserver(() => (window.moves += document.getAnimations().length + !document.querySelector('.result > *')))
           .observe(document.body, { childList: true, subtree: true })",
    );
    window.press("444411");
    window.see(".crown", "Ana");
    window.click("#throw");
    window.see(".log", "virtual");
    assert_eq!(window.run("return window.moves"), 0);
}

#[test]
fn safe_graphics_is_remembered_and_still_draws_the_dice() {
    let (home, desktop) = (Home::default(), Desktop::start(1280, 800));
    home.play(json!({ "players": ["Ana", "Ben"] }), "111111");
    let app = Process::start(
        desktop.command(bobing_tests::program("bobing")).arg("--safe-graphics").env("BOBING_DATA_DIR", home.path()),
    );
    desktop.wait_for_window("Bobing");
    drop(app);

    let window = Window::open(&home);
    let pips = "return [...document.querySelectorAll('.pips[fill-opacity=\"1.00\"]')].map((pip) => pip.getBoundingClientRect())
                  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))";
    let centres: Vec<(usize, usize)> = serde_json::from_value(window.run(pips)).unwrap();
    eventually(|| {
        let picture = window.capture();
        let colours: Vec<_> = centres.iter().map(|&(x, y)| picture.pixel(x, y)).collect();
        (colours == [[0xcf, 0x1f, 0x2c]; 6]).then_some(()).ok_or(format!("the pips are {colours:?}"))
    });

    assert!(home.path().join("webview-safe").is_dir() && !home.path().join("webview").exists());

    window.click("#settings");
    window.click("#about");
    window.wait_for(".about input:checked");
    let log = home.path().join("logs/bobing.log");
    assert_eq!(
        window.texts(".about dd"),
        [env!("CARGO_PKG_VERSION"), home.path().to_str().unwrap(), log.to_str().unwrap()]
    );
    assert!(fs::read_to_string(log).unwrap().contains("started"));
}

#[test]
fn a_key_restarts_a_blank_window_with_safe_graphics() {
    let (home, desktop) = (Home::default(), Desktop::start(1280, 800));
    let mut first = desktop.launch(&home);
    desktop.activate(&desktop.wait_for_first_screen());
    desktop.xdotool(&["key", "ctrl+F8"]);
    eventually(|| first.0.try_wait().unwrap().ok_or("it has not restarted".into()));
    assert!(home.path().join("safe-graphics").exists());
    // The restarted app is not our child; it ends when its screen goes.
    eventually(|| {
        let owner = desktop.xdotool(&["getwindowpid", &desktop.wait_for_window("Bobing")]).parse::<u32>();
        owner.ok().filter(|&id| id != first.0.id()).ok_or("no new window has opened".into())
    });
}
