use std::fs;

use bobing_tests::project_root;

use crate::measure::Report;

const TARGET_MEGABYTES: f64 = 25.0;

/// Weighs this version's installers as `cargo xtask package` last made them, since making them takes far longer
/// than the whole benchmark.
pub fn run(report: &mut Report) {
    let files = fs::read_dir(project_root().join("target/package")).into_iter().flatten().flatten();
    let mut installers: Vec<(String, u64)> = files
        .map(|file| (file.file_name().to_string_lossy().into_owned(), file.metadata().unwrap().len()))
        .filter(|(name, _)| name.contains(env!("CARGO_PKG_VERSION")))
        .collect();
    installers.sort();
    if installers.is_empty() {
        println!("  not measured: run `cargo xtask package` first");
    }
    for (name, bytes) in installers {
        let megabytes = bytes as f64 / 1e6;
        // An AppImage carries its own WebKit, and a .dmg each program twice.
        if name.ends_with(".AppImage") || name.ends_with(".dmg") {
            report.note(&name, megabytes, "MB");
        } else {
            report.at_most(&name, megabytes, "MB", TARGET_MEGABYTES);
        }
    }
}
