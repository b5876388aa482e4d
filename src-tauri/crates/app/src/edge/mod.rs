//! All that a feature may ask of the machine. Besides this, only `keep` touches files, locks, threads or the clock.

pub(crate) mod clock;
pub(crate) mod cores;
pub(crate) mod files;
