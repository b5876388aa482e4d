//! What Linux knows of a program and its webview's processes.

use std::{collections::BTreeMap, fs};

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
pub fn memory(id: u32) -> f64 {
    sum_over_family(id, "smaps_rollup", |text| text.split("Pss:").nth(1)?.split_whitespace().next()?.parse().ok())
        / 1024.0
}

/// In hundredths of a second.
pub fn cpu_time(id: u32) -> f64 {
    sum_over_family(id, "stat", |text| {
        Some(text.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).flat_map(str::parse::<f64>).sum())
    })
}

/// The variables that the webview's processes were started with.
pub fn environment(id: u32) -> BTreeMap<String, String> {
    let lists: Vec<String> =
        family(id).iter().flat_map(|id| fs::read_to_string(format!("/proc/{id}/environ"))).collect();
    let variables = lists.iter().flat_map(|list| list.split('\0')).filter_map(|entry| entry.split_once('='));
    variables.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}
