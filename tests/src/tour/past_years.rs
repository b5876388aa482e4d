//! Earlier years: the grid with its remarks, a year of which little is known, and its form.

use serde_json::json;

use super::studio::Studio;

pub(super) fn enter_and_correct(studio: &Studio) {
    let (window, name) = (&studio.window, &studio.look.big_table()[0]);
    let rows = [["1998", name, "五子登科"], ["1998/10/5", name, "444426"], ["98", "", "五子带六"]];
    for (row, cells) in (1..).zip(rows) {
        for (cell, text) in ["date", "name", "throw"].into_iter().zip(cells) {
            window.fill(&format!(".past-rows > :nth-child({row}) [data-cell={cell}]"), text);
        }
    }
    window.click("#save");
    window.wait_for("[aria-invalid]:focus");
    studio.shoot("past-remarks");
    window.click(".past-form a");
    window.click("#discard");

    let rows = json!([{ "date": "1998", "name": "三叔公", "throw": "五子登科" }]);
    let games = window.invoke("add_past_years", json!({ "rows": rows, "secondGames": true })).unwrap();
    let id = games[0]["id"].as_str().unwrap();
    studio.visit(&format!("game/{id}"), "past-game");
    studio.visit(&format!("correct/{id}"), "correct");

    let players: Vec<_> = studio.look.big_table().iter().take(12).map(|name| json!({ "name": name })).collect();
    let game = window.invoke("add_past_game", json!({ "date": "1999", "players": players, "holder": 0 })).unwrap();
    studio.visit(&format!("correct/{}", game["id"].as_str().unwrap()), "correct-full-table");
}
