use bobing_app::{
    Result,
    people::{HallOfFame, PeopleQuery, Person},
};
use serde::Deserialize;

use super::{Args, Backend};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OnePerson {
    person_id: String,
}

#[derive(Deserialize)]
pub(super) struct Name {
    pub(super) name: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Survivor {
    into_id: String,
}

#[tauri::command]
pub(super) async fn hall_of_fame(backend: Backend<'_>, query: Args<PeopleQuery>) -> Result<HallOfFame> {
    backend.run(move |app| app.hall_of_fame(&query.0)).await
}

#[tauri::command]
pub(super) async fn person(backend: Backend<'_>, who: Args<OnePerson>) -> Result<Person> {
    backend.run(move |app| app.person(&who.0.person_id)).await
}

#[tauri::command]
pub(super) async fn rename_person(backend: Backend<'_>, who: Args<OnePerson>, new: Args<Name>) -> Result<Person> {
    backend.run(move |app| app.rename_person(&who.0.person_id, &new.0.name)).await
}

#[tauri::command]
pub(super) async fn merge_people(backend: Backend<'_>, who: Args<OnePerson>, other: Args<Survivor>) -> Result<Person> {
    backend.run(move |app| app.merge_people(&who.0.person_id, &other.0.into_id)).await
}
