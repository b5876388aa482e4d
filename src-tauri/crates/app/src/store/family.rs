//! Games of Bobing and card games are kept in tables of the same shape, so one query serves both.

use super::Sql;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Bobing,
    Cards,
}

pub(crate) struct TableNames {
    pub(crate) games: &'static str,
    pub(crate) seats: &'static str,
    pub(crate) events: &'static str,
    shown: &'static str,
}

impl Family {
    pub(crate) const ALL: [Self; 2] = [Self::Bobing, Self::Cards];

    pub(crate) fn tables(self) -> TableNames {
        match self {
            Self::Bobing => TableNames { games: "games", seats: "seats", events: "events", shown: "shown_game" },
            Self::Cards => {
                TableNames { games: "card_games", seats: "card_seats", events: "card_events", shown: "shown_card_game" }
            }
        }
    }
}

impl Sql {
    /// Fills in `{games}`, `{seats}`, `{events}` and `{shown}`.
    pub(crate) fn of(self, family: Family) -> Self {
        let TableNames { games, seats, events, shown } = family.tables();
        self.with("{games}", games).with("{seats}", seats).with("{events}", events).with("{shown}", shown)
    }
}
