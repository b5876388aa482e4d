use bobing_roster::PastedNames;

use super::{Roster, RosterChoices};
use crate::{Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Holds text for `read_roster`.
    fn paste_roster(session: &Session, text: String) -> Result<()> {
        session.hold_roster(super::load(text.as_bytes()));
        Ok(())
    }

    /// Reads the roster that was last picked, dropped or pasted in this run of the program.
    fn read_roster(session: &Session, #[flatten] choices: RosterChoices) -> Result<Roster> {
        super::read(&session.held_roster()?, &choices)
    }

    /// The names in a list pasted for one table, and whatever in it was not taken for a name.
    fn read_names(_: &Session, text: String) -> Result<PastedNames> {
        Ok(bobing_roster::pasted_names(&text)?)
    }
);
