use super::{HallOfFame, PeopleQuery, Person};
use crate::{App, Result, Session, command::Command, commands};

pub(crate) const COMMANDS: &[Command<Session>] = commands!(
    /// Each person's record over all the games that are not in the bin.
    fn hall_of_fame(app: &App, #[flatten] query: PeopleQuery) -> Result<HallOfFame> {
        app.hall_of_fame(&query)
    }

    /// One person's record.
    fn person(app: &App, person_id: String) -> Result<Person> {
        app.person(&person_id)
    }

    /// Also corrects the games where they played under the old name.
    fn rename_person(app: &App, person_id: String, name: String) -> Result<Person> {
        app.rename_person(&person_id, &name)
    }

    /// Makes two people one. Each game keeps the name used in it.
    fn merge_people(app: &App, person_id: String, into_id: String) -> Result<Person> {
        app.merge_people(&person_id, &into_id)
    }
);
