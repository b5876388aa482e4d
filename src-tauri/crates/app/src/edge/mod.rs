//! All that a feature may ask of the machine. Besides this, only `keep` touches files, locks, threads or the clock.

#[cfg_attr(target_family = "wasm", path = "browser/clock.rs")]
pub(crate) mod clock;
#[cfg_attr(target_family = "wasm", path = "browser/cores.rs")]
pub(crate) mod cores;
pub(crate) mod files;
mod stopwatch;
