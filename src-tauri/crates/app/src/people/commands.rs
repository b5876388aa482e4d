use super::{HallOfFame, PeopleQuery, Person, edit::MergedPerson, results::PersonResult};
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

    /// Each seat that a person has had in a game of Bobing that counts, newest first.
    fn person_results(app: &App, person_id: String) -> Result<Vec<PersonResult>> {
        app.person_results(&person_id)
    }

    /// In how many games of any kind two people sat at one table.
    fn shared_tables(app: &App, person_id: String, other_id: String) -> Result<u32> {
        app.shared_tables(&person_id, &other_id)
    }

    /// Also corrects the games where they played under the old name.
    fn rename_person(app: &App, person_id: String, name: String) -> Result<Person> {
        app.rename_person(&person_id, &name)
    }

    /// Makes two people one. Each game keeps the name used in it, unless `correctGames` says that it was a misspelling.
    fn merge_people(app: &App, person_id: String, into_id: String, correct_games: Option<bool>) -> Result<Person> {
        app.make_one(&person_id, &into_id, correct_games.unwrap_or_default())
    }

    /// Those who were made one with a person, the latest first.
    fn merged_people(app: &App, person_id: String) -> Result<Vec<MergedPerson>> {
        app.merged_people(&person_id)
    }

    /// Undoes the merge of one of the `merged_people`.
    fn separate_person(app: &App, person_id: String) -> Result<Person> {
        app.separate_person(&person_id)
    }

    /// Everyone who goes by a name, in any letter case or width.
    fn people_named(app: &App, name: String) -> Result<Vec<Person>> {
        app.people_named(&name)
    }
);
