//! Any roster within the limits is read or refused in 5 s and 300 MB.

mod files;

use std::{
    fs::{self, File},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use bobing_tests::Home;
use serde_json::json;

use crate::measure::Report;

pub fn run(report: &mut Report) {
    let home = Home::default();
    let path = home.path().join("roster");
    for (what, make) in files::FILES {
        fs::write(&path, make()).unwrap();
        judge(report, what, home.cli().args(["roster", "--json"]).arg(&path));
    }

    // The window is sent every line, and each of these could be split.
    let text = "Ana Maria Uno +1\n".repeat(12_000) + &"18:30\n".repeat(35_000);
    let calls = [
        json!({ "command": "paste_roster", "args": { "text": text } }),
        json!({ "command": "read_roster", "args": {} }),
    ];
    fs::write(&path, calls.map(|call| format!("{call}\n")).concat()).unwrap();
    judge(report, "47,000 lines for the preview", home.cli().args(["call", "-"]).stdin(File::open(&path).unwrap()));
}

fn judge(report: &mut Report, what: &str, command: &mut Command) {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    let status = loop {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        match child.try_wait().unwrap() {
            Some(status) => break status,
            None => thread::sleep(Duration::from_millis(1)),
        }
    };
    assert!(matches!(status.code(), Some(0 | 1)), "{what}: {status}");
    let what = format!("{what}, {}", if status.success() { "read" } else { "refused or doubted" });
    report.at_most(&what, start.elapsed().as_secs_f64(), "s", 5.0);
    report.at_most("  at its peak", peak, "MB", 300.0);
}

fn peak_megabytes(id: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{id}/status")).ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}
