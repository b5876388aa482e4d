//! Playing one game: seating it, throwing, undoing and stopping.

mod commands;
pub(crate) mod event;
mod host;
mod log;
mod moves;
pub(crate) mod new_game;
mod resume;
mod rules_card;
pub(crate) mod table;
mod terms;
pub(crate) mod view;
mod whole_game;

pub(crate) use commands::COMMANDS;
pub(crate) use event::EventKind;
pub use event::ThrowKind;
pub use host::HostAction;
pub use log::{LogEntry, Outcome};
pub use moves::{GameAt, RealThrow, Rolled};
pub use new_game::NewGame;
pub use rules_card::{RulesCard, RulesCardRow, rules_card};
pub(crate) use terms::terms;
pub use view::{BanquetPlace, Game, Player, Zhuangyuan};
pub use whole_game::Throws;
