//! Bought prizes: what each tier is, what it costs, and what to buy.

mod commands;
mod lists;
mod money;
mod planner;

pub(crate) use commands::COMMANDS;
pub use lists::{Items, PrizeItem, PrizeList};
pub(crate) use lists::{list_in_use, load_list};
pub use money::Money;
pub use planner::{PlanQuery, ShoppingLine, ShoppingList, plan};
