use std::collections::BTreeSet;

use bobing_rules::{Prizes, RuleSet, Seat, Tier};
use rusqlite::{Connection, named_params};

use super::{Game, RememberedThrow, Table, ranking::Ranking, result, totals::Fortune};
use crate::{
    Error, Result,
    edge::clock,
    store::{columns, sql},
};

/// A result that was kept on paper or in someone's memory.
pub(crate) struct TypedResult {
    won: Vec<Prizes>,
    holder: Option<usize>,
    throw: Option<RememberedThrow>,
    /// In a ranked game, the seats that came second and third.
    runners_up: Vec<usize>,
    only_champion: bool,
}

impl TypedResult {
    pub(crate) fn new(rules: RuleSet, won: Vec<Prizes>, holder: Option<usize>, dice: Option<&str>) -> Result<Self> {
        let throw = RememberedThrow::read(rules, dice.unwrap_or_default())?;
        Self::checked(won, holder, throw.map(|throw| throw.check_wins_title(rules)).transpose()?)
    }

    /// In place of what was played, where the best throw of a contest's last round wins, whatever it is.
    pub(crate) fn over(game: &Game, won: Vec<Prizes>, holder: Option<usize>, dice: Option<&str>) -> Result<Self> {
        let rules = game.rules.parse()?;
        let throw = RememberedThrow::read(rules, dice.unwrap_or_default())?;
        let was_contest = game.start_pool.total() == 0 || game.phase.needs_faces();
        if was_contest || throw == RememberedThrow::of(game) {
            Self::checked(won, holder, throw)
        } else {
            Self::new(rules, won, holder, dice)
        }
    }

    fn checked(won: Vec<Prizes>, holder: Option<usize>, throw: Option<RememberedThrow>) -> Result<Self> {
        if holder.is_none() && throw.is_some() {
            return Err(Error::TitleVacant);
        }
        if holder.is_some_and(|seat| seat >= won.len()) {
            return Err(Error::bad_request("the holder is not one of the players"));
        }
        Ok(Self { won, holder, throw, runners_up: Vec::new(), only_champion: false })
    }

    pub(crate) fn with_runners_up(self, runners_up: Vec<usize>) -> Result<Self> {
        let placed: BTreeSet<usize> = self.holder.iter().chain(&runners_up).copied().collect();
        let are_others = placed.len() == runners_up.len() + 1 && placed.iter().all(|&seat| seat < self.won.len());
        if runners_up.is_empty() || are_others {
            Ok(Self { runners_up, ..self })
        } else {
            Err(Error::bad_request("each runner-up is a different player, and comes after a holder"))
        }
    }

    /// The prizes beyond those counted here went to somebody, but the sheet does not say to whom.
    pub(crate) fn of_only_the_champion(self) -> Self {
        Self { only_champion: true, ..self }
    }

    /// How many of each tier were given out.
    pub(crate) fn given(&self) -> Prizes {
        Tier::ALL.map(|tier| self.won.iter().fold(0, |sum: u32, won| sum.saturating_add(won[tier]))).into()
    }

    pub(crate) fn save(&self, db: &Connection, key: i64, rules: RuleSet, start_pool: Prizes) -> Result<()> {
        let given = self.given();
        if let Some(tier) = Tier::ALL.into_iter().find(|&tier| given[tier] > start_pool[tier]) {
            return Err(Error::OverPool { tier, given: given[tier], pool: start_pool[tier] });
        }
        let dice = self.throw.and_then(|throw| throw.dice);
        let best = dice.map(|dice| (rules.rank(dice), dice));
        let values = named_params! {
            ":key": key,
            ":now": clock::now_ms(),
            ":start_pool": columns::pool_text(start_pool),
            ":pool": columns::pool_text(Tier::ALL.map(|tier| start_pool[tier] - given[tier]).into()),
            ":crown_seat": self.holder.map(|seat| columns::seat_number(Seat(seat))),
            ":crown_dice": dice.map(|dice| dice.to_string()),
            ":crown_level": self.throw.map(|throw| throw.level.0),
            ":ranking": columns::json_for(Ranking::typed(self.holder.iter().chain(&self.runners_up).copied(), dice)),
            ":only_champion": self.only_champion && given != start_pool,
        };
        sql!("save_typed_result").run(db, values)?;
        for (seat, &won) in self.won.iter().enumerate() {
            let fortune = Fortune { best: best.filter(|_| self.holder == Some(seat)), ..Fortune::default() };
            result::save_seat(db, key, Seat(seat), won, fortune)?;
        }
        Ok(())
    }

    /// Lets the log give the result again.
    pub(crate) fn withdraw(db: &Connection, key: i64) -> Result<()> {
        sql!("withdraw_typed_result").run(db, (clock::now_ms(), key))?;
        Table::load(db, key)?.save_result(db)
    }
}
