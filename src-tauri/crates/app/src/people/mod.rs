//! The people behind the names, across games and years.

mod commands;
mod edit;
mod hall_of_fame;
mod identify;
mod links;

pub(crate) use commands::COMMANDS;
pub use hall_of_fame::{BestThrow, HallOfFame, PeopleOrder, PeopleQuery, Person};
pub(crate) use identify::{add_person, identify, only_person_named, person_key, person_named};
pub(crate) use links::{Link, LinkKind, link, settle, settle_seats};
