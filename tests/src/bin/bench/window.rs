//! The window beside a blank Tauri window, in the same run.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, Instant, SystemTime},
};

use bobing_tests::{Desktop, Home, Process, Window, pause, program};
use serde_json::json;

use crate::measure::{Report, in_turns, median};

const SCRIPT: &str = include_str!("window.js");
const PLAIN_PAINTING: (&str, &str) = ("WEBKIT_DISABLE_DMABUF_RENDERER", "1");

fn binary(index: usize) -> PathBuf {
    program(["examples/blank", "bobing"][index])
}

fn call(window: &Window, function: &str) -> f64 {
    window.run(&format!("{}\nreturn {function}", SCRIPT.replace("export ", ""))).as_f64().unwrap()
}

/// A process and all that it started.
fn family(id: u32) -> Vec<u32> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    let children: String =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    children.split_whitespace().flat_map(|child| family(child.parse().unwrap())).chain([id]).collect()
}

fn sum_over_family(id: u32, file: &str, read: impl Fn(&str) -> Option<f64>) -> f64 {
    family(id).iter().filter_map(|id| read(&fs::read_to_string(format!("/proc/{id}/{file}")).ok()?)).sum()
}

/// Proportional set size, in MB.
fn memory(id: u32) -> f64 {
    sum_over_family(id, "smaps_rollup", |text| text.split("Pss:").nth(1)?.split_whitespace().next()?.parse().ok())
        / 1024.0
}

/// In hundredths of a second.
fn cpu_time(id: u32) -> f64 {
    sum_over_family(id, "stat", |text| {
        Some(text.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).flat_map(str::parse::<f64>).sum())
    })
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

/// From starting the program until gold shows: the blank page's background, or the Start button.
fn time_to_start(desktop: &Desktop, home: &Home, index: usize, (x, y): (usize, usize)) -> f64 {
    let is_gold = || matches!(desktop.pixel(x, y), [200..=255, 150..235, 0..190]);
    wait_for(|| !is_gold());
    pause(400);
    let start = Instant::now();
    let _app = Process::start(
        desktop
            .command(binary(index % 2))
            .env("BOBING_DATA_DIR", home.path())
            .envs((index == 2).then_some(PLAIN_PAINTING)),
    );
    wait_for(is_gold);
    start.elapsed().as_secs_f64() * 1e3
}

fn starting(report: &mut Report) {
    let home = Home::with_preferences(json!({ "language": "zh-Hans" }));
    let window = Window::open(&home);
    let button = "const box = document.querySelector('#start').getBoundingClientRect(); return [box.left + 10, box.top + box.height / 2].map(Math.round)";
    let spot = serde_json::from_value(window.run(button)).unwrap();
    drop(window);
    let desktop = Desktop::start(1280, 800);
    let [blank, ours, plain] = in_turns(11, |index| time_to_start(&desktop, &home, index, spot));
    report.note("a blank window's first frame", blank, "ms");
    report.note("the same with compositing off, as Bobing runs without a GPU", plain, "ms");
    report.at_most("time to a usable screen, against the first", ours / blank, "×", 1.3);
}

fn open(index: usize, home: &Home, (width, height): (usize, usize)) -> Window {
    let window = Window::drive(&binary(index), Desktop::start(width as u32, height as u32), home.path(), &[]);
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

fn playing(report: &mut Report, size: (usize, usize)) {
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

fn ten_games(report: &mut Report) {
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

pub fn run(report: &mut Report) {
    starting(report);
    playing(report, (1280, 800));
    playing(report, (1920, 1080));
    ten_games(report);
}
