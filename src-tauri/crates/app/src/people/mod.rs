//! The people behind the names, across games and years.

mod commands;
mod edit;
mod hall_of_fame;
mod identify;

pub(crate) use commands::COMMANDS;
pub(crate) use edit::{make_one, rename};
pub use hall_of_fame::{BestThrow, HallOfFame, PeopleOrder, PeopleQuery, Person};
pub(crate) use identify::{add_person, identify, only_person_named, person_key, person_named};
