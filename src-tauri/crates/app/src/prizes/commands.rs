use super::{PlanQuery, PrizeList, ShoppingList};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The saved prize lists, the latest first. With `rules`, each item is at the tier that has its rank there.
    fn prize_lists(app: &App, rules: Option<String>) -> Result<Vec<PrizeList>> {
        let Some(rules) = rules else { return app.prize_lists() };
        app.prize_lists()?.into_iter().map(|list| list.under(rules.parse()?)).collect()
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
