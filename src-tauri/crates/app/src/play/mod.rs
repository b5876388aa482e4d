//! Playing one game: seating it, throwing, undoing and stopping.

mod commands;
mod dice_choice;
mod event;
mod event_row;
mod host;
mod log;
mod moves;
mod new_game;
mod recent;
mod result;
mod rules_card;
mod table;
mod table_card;
mod terms;
mod totals;
mod typed_result;
mod view;
mod whole_game;

pub use crate::games::GameAt;
pub(crate) use commands::COMMANDS;
pub(crate) use event::Event;
pub use event::ThrowKind;
pub(crate) use event_row::EventKind;
pub use host::HostAction;
pub use log::{LogEntry, Outcome};
pub use moves::{RealThrow, Rolled};
pub use new_game::NewGame;
pub use rules_card::{RulesCard, RulesCardCustom, RulesCardRow, rules_card};
pub(crate) use table::Table;
pub(crate) use table_card::{Phrase, TableCard};
pub use terms::TermsDraft;
pub(crate) use terms::{customs, terms};
pub(crate) use typed_result::TypedResult;
pub use view::{BanquetPlace, Game, Player, Zhuangyuan};
pub use whole_game::Throws;
