//! The people behind the names, across games and years.

mod identify;

pub(crate) use identify::identify;
