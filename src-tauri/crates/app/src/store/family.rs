//! Games of Bobing and card games are kept in tables of the same shape, so one query serves both.

use super::Sql;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Bobing,
    Cards,
}

/// The names of a family's tables.
pub(crate) struct Tables {
    pub(crate) games: &'static str,
    pub(crate) seats: &'static str,
    pub(crate) events: &'static str,
    shown: &'static str,
}

impl Family {
    pub(crate) const ALL: [Self; 2] = [Self::Bobing, Self::Cards];

    pub(crate) fn tables(self) -> Tables {
        match self {
            Self::Bobing => Tables { games: "games", seats: "seats", events: "events", shown: "shown_game" },
            Self::Cards => {
                Tables { games: "card_games", seats: "card_seats", events: "card_events", shown: "shown_card_game" }
            }
        }
    }
}

impl Sql {
    /// Fills in `{games}`, `{seats}`, `{events}` and `{shown}`.
    pub(crate) fn of(self, family: Family) -> Self {
        let Tables { games, seats, events, shown } = family.tables();
        self.with("{games}", games).with("{seats}", seats).with("{events}", events).with("{shown}", shown)
    }
}
