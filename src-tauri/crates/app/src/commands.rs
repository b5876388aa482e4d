//! The one table of commands, which every host serves.
//!
//! ```
//! use bobing_app::commands;
//!
//! assert!(commands::find("roll").is_some());
//! ```

use crate::{Session, command::Command};

/// Each feature's commands, under its heading in the reference.
pub const BY_FEATURE: &[(&str, &[Command<Session>])] = &[
    ("Playing", crate::play::COMMANDS),
    ("Resuming", crate::games::COMMANDS),
    ("History", crate::history::COMMANDS),
    ("Notes and photographs", crate::album::COMMANDS),
    ("People", crate::people::COMMANDS),
    ("Odds", crate::odds::COMMANDS),
    ("Prizes", crate::prizes::COMMANDS),
    ("Rosters", crate::roster::COMMANDS),
    ("Banquets", crate::banquet::COMMANDS),
    ("Phones", crate::phones::COMMANDS),
    ("Documents", crate::export::COMMANDS),
    ("Checking and recovery", crate::keep::COMMANDS),
    ("Camel Up", crate::camel::COMMANDS),
    ("Card games", crate::card_games::COMMANDS),
    ("Dou Dizhu", crate::doudizhu::COMMANDS),
    ("24 points", crate::twenty_four::COMMANDS),
];

pub fn all() -> impl Iterator<Item = &'static Command<Session>> {
    BY_FEATURE.iter().flat_map(|(_, commands)| *commands)
}

pub fn find(name: &str) -> Option<&'static Command<Session>> {
    all().find(|command| command.name == name)
}
