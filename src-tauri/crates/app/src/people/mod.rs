//! The people behind the names, across games and years.

mod career;
mod commands;
mod edit;
mod hall_of_fame;
mod identify;
mod links;
mod results;

pub(crate) use commands::COMMANDS;
pub use hall_of_fame::{BestThrow, HallOfFame, NamedThrow, PeopleOrder, PeopleQuery, Person};
pub(crate) use identify::{add_person, identify, only_person_named, person_key, person_named};
pub(crate) use links::{Link, LinkKind, link, settle, settle_seats};
