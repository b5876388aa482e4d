//! The window beside a blank Tauri window, in the same run and with the same settings of the engine.

use std::{
    path::PathBuf,
    sync::LazyLock,
    time::{Duration, Instant, SystemTime},
};

use bobing_tests::{Desktop, Home, Process, Window, pause, program};
use serde_json::{Value, json};

use crate::{
    measure::{Report, in_turns, median},
    processes::{cpu_time, environment, memory},
};

const SCRIPT: &str = include_str!("window.js");

/// The graphics mode and the collector's settings that Bobing chooses on this machine, read off its running webview.
static ENGINE_SETTINGS: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let home = Home::default();
    let window = Window::open(&home);
    let is_setting = |name: &str| ["WEBKIT_", "JSC_", "__NV_"].iter().any(|start| name.starts_with(start));
    let is_the_drivers = |name: &str| name.starts_with("WEBKIT_INSPECTOR");
    let mut settings = environment(window.process_id);
    settings.retain(|name, _| is_setting(name) && !is_the_drivers(name));
    assert!(!settings.is_empty(), "the webview's environment cannot be read");
    println!("  both windows run with {settings:?}");
    settings.into_iter().collect()
});

fn engine_settings() -> Vec<(&'static str, &'static str)> {
    ENGINE_SETTINGS.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

fn binary(index: usize) -> PathBuf {
    program(["examples/blank", "bobing"][index])
}

fn run(window: &Window, function: &str) -> Value {
    window.run(&format!("{}\nreturn {function}", SCRIPT.replace("export ", "")))
}

fn call(window: &Window, function: &str) -> f64 {
    run(window, function).as_f64().unwrap()
}

fn home_with_a_game() -> Home {
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let pool = json!({ "yixiu": 320, "erju": 160, "sijin": 80, "sanhong": 40, "duitang": 20 });
    home.play(json!({ "players": ["阿嬷", "爸爸", "妈妈", "陈小满", "林玥", "黄喆"], "pool": pool }), "");
    home
}

fn wait_for(mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(20), "the screen never changed");
        pause(1);
    }
}

/// From starting a program until gold shows at a point.
fn time_to_gold(desktop: &Desktop, home: &Home, index: usize, (x, y): (usize, usize)) -> f64 {
    let is_gold = || matches!(desktop.pixel(x, y), [200..=255, 150..235, 0..190]);
    wait_for(|| !is_gold());
    pause(400);
    let mut command = desktop.command(binary(index));
    command.env("BOBING_DATA_DIR", home.path()).envs(engine_settings());
    let start = Instant::now();
    let _app = Process::start(&mut command);
    wait_for(is_gold);
    start.elapsed().as_secs_f64() * 1e3
}

pub fn starting(report: &mut Report) {
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let window = Window::open(&home);
    let point = |call: &str| serde_json::from_value(run(&window, call)).unwrap();
    let (button, moon) = (point("pointIn('#start', 0.1, 0.5)"), point("pointIn('.moon', 0.7, 0.62)"));
    drop(window);
    let desktop = Desktop::start(1280, 800);
    let cases = [(0, button), (1, button), (1, moon)];
    let [blank, usable, whole] = in_turns(21, |case| time_to_gold(&desktop, &home, cases[case].0, cases[case].1));
    report.note("a blank window's first frame", blank, "ms");
    report.at_most("until the Start button shows, against that", usable / blank, "×", 1.3);
    report.note("until the scenery shows too", whole / blank, "×");
}

fn open(index: usize, home: &Home, (width, height): (usize, usize)) -> Window {
    let desktop = Desktop::start(width as u32, height as u32);
    let window = Window::drive(&binary(index), desktop, home.path(), &engine_settings());
    window.resize(width, height);
    window
}

/// From the page's keydown until the middle of the bowl changes on screen.
fn key_to_motion(window: &Window) -> f64 {
    let middle = || (0..24).map(|step| window.desktop.pixel(520 + step * 9, 380 + step % 4 * 22)).collect::<Vec<_>>();
    window.wait_until_gone("[aria-busy]");
    window.run("addEventListener('keydown', () => (window.pressedAt = Date.now()), { once: true, capture: true })");
    pause(500);
    let before = middle();
    let _key = Process::start(window.desktop.command("xdotool").args(["key", "space", "sleep", "0.2"]));
    wait_for(|| middle() != before);
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1e3;
    pause(200);
    now - window.run("return window.pressedAt").as_f64().unwrap()
}

fn playing_at(report: &mut Report, size: (usize, usize)) {
    let home = home_with_a_game();
    let windows = [0, 1].map(|index| open(index, &home, size));
    let motions = ["blankFrameRate()", "throwFrameRate()", "crowningFrameRate()"];
    let [blank, throw, crowning] = in_turns(5, |motion| call(&windows[motion.min(1)], motions[motion]));
    pause(1000);
    let [blank_memory, our_memory] = windows.each_ref().map(|window| memory(window.process_id));

    let label = |what: &str| format!("{}×{}: {what}", size.0, size.1);
    report.note(&label("a blank window moving one square"), blank, "fps");
    report.note(&label("a blank window's memory"), blank_memory, "MB");
    let [throw, crowning, used] = [throw / blank, crowning / blank, our_memory / blank_memory];
    if size != (1280, 800) {
        for (what, value) in
            [("frame rate in a throw", throw), ("frame rate in a crowning", crowning), ("memory", used)]
        {
            report.note(&label(&format!("{what}, against blank")), value, "×");
        }
        return;
    }
    report.at_least(&label("frame rate in a throw, against blank"), throw, "×", 0.85);
    report.at_least(&label("frame rate in a crowning, against blank"), crowning, "×", 0.85);
    report.at_most(&label("memory, against blank"), used, "×", 1.3);

    let ours = &windows[1];
    report.at_most("from the key to moving dice", median((0..9).map(|_| key_to_motion(ours)).collect()), "ms", 50.0);
    pause(9000);
    let before = cpu_time(ours.process_id);
    pause(5000);
    report.at_most("CPU when idle", (cpu_time(ours.process_id) - before) / 5.0, "%", 2.0);
    report.at_most(
        "an ordinary throw at the quick pace",
        median((0..7).map(|_| call(ours, "quickThrowTime()")).collect()),
        "ms",
        700.0,
    );
}

pub fn ten_games(report: &mut Report) {
    let home = Home::default();
    let window = Window::open(&home);
    let after_a_game = |_| {
        window.go("setup");
        window.click("#start");
        window.wait_for(".table");
        while call(&window, "hurryThrough(60)") == 0.0 {}
        pause(1000);
        memory(window.process_id)
    };
    let used: Vec<f64> = (0..10).map(after_a_game).collect();
    report.at_most("growth in memory from the second game to the tenth", (used[9] / used[1] - 1.0) * 100.0, "%", 10.0);
}

pub fn playing(report: &mut Report) {
    playing_at(report, (1280, 800));
    playing_at(report, (1920, 1080));
}
