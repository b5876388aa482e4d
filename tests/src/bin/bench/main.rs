//! Measures Bobing against its targets, and fails if one is missed.
//! Words given as arguments choose sections.

mod banquet;
mod history;
mod measure;
mod merge;
mod odds;
mod phones;
mod processes;
mod rosters;
mod side_tables;
mod size;
mod web;
mod window;

use std::{env, process::ExitCode};

use measure::Report;

type Section = fn(&mut Report);

const SECTIONS: &[(&str, Section)] = &[
    ("history", history::run),
    ("long-game", history::long_game),
    ("merge", merge::run),
    ("odds", odds::run),
    ("banquet", banquet::run),
    ("banquet-screens", banquet::screens),
    ("rosters", rosters::run),
    ("phones", phones::run),
    ("camel", side_tables::camel),
    ("twenty-four", side_tables::twenty_four),
    ("start", window::starting),
    ("window", window::playing),
    ("ten-games", window::ten_games),
    ("web", web::run),
    ("size", size::run),
];

fn main() -> ExitCode {
    let wanted: Vec<String> = env::args().skip(1).collect();
    let mut report = Report::default();
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("\n{name}");
            section(&mut report);
        }
    }
    report.finish()
}
