use super::{PlanQuery, PrizeList, ShoppingList};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The saved prize lists, the latest first.
    fn prize_lists(app: &App) -> Result<Vec<PrizeList>> {
        app.prize_lists()
    }

    /// Saves a new list, or the one with this `id`. Games keep the items that they were played with.
    fn save_prize_list(app: &App, #[flatten] list: PrizeList) -> Result<PrizeList> {
        app.save_prize_list(&list)
    }

    /// Saving the list again brings it back.
    fn delete_prize_list(app: &App, id: String) -> Result<()> {
        app.delete_prize_list(&id)
    }

    /// What to buy for so many tables, at the items' prices or within a budget.
    fn plan_prizes(_: &Session, #[flatten] query: PlanQuery) -> Result<ShoppingList> {
        super::plan(&query)
    }
);
