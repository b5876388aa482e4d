use super::{Fairness, LiveOdds, Odds, OddsQuery, Overview, Simulation, SimulationQuery, simulate::Latest};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// The odds of a position.
    fn odds(_: &Session, #[flatten] query: OddsQuery) -> Result<Odds> {
        super::odds(&query)
    }

    /// The odds of a game, while it is in play.
    fn live_odds(app: &App, game_id: String) -> Result<Option<LiveOdds>> {
        app.live_odds(&game_id)
    }

    /// How long games take under a rule set, with its customary pool.
    fn odds_overview(_: &Session, rules: Option<String>) -> Result<Overview> {
        super::overview(rules.as_deref())
    }

    /// Tests the stored dice against fair ones.
    fn fairness(app: &App) -> Result<Fairness> {
        app.fairness()
    }

    /// Plays many games of fair dice. It cancels any simulation that is running.
    fn simulate(session: &Session, #[flatten] query: SimulationQuery) -> Result<Simulation> {
        let own = session.memory.with(Latest::begin);
        super::simulate(&query, |games| session.memory.with(|latest: &mut Latest| latest.goes_on(own, games)))
    }

    /// How many games the latest simulation has played.
    fn simulation_progress(session: &Session) -> Result<u64> {
        Ok(session.memory.with(Latest::games_played))
    }

    /// Makes `simulate` answer with the games that it has played so far.
    fn cancel_simulation(session: &Session) -> Result<()> {
        session.memory.with(Latest::cancel);
        Ok(())
    }
);
