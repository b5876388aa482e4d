//! Histories that are carried from one computer to another, and all that they show.

use serde_json::{Value, json};

use crate::support::Caller;

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

impl Caller {
    /// Merges a fresh backup of `other`, and returns the report.
    pub fn take_from(&self, other: &Self) -> Value {
        let file = other.session.data_dir().join("carried.sqlite3");
        other.session.app().unwrap().back_up_to(&file).unwrap();
        json!(self.session.app().unwrap().merge(&file).unwrap())
    }

    pub fn games(&self) -> Vec<Value> {
        list(&self.call("history", json!({ "limit": 1000 }))["games"]).to_vec()
    }

    pub fn people(&self) -> Vec<Value> {
        list(&self.call("hall_of_fame", json!({ "limit": 1000 }))["people"]).to_vec()
    }

    /// Makes a move at the game's present revision.
    pub fn try_move(&self, command: &str, game: &Value, mut arguments: Value) -> Result<Value, bobing_app::Error> {
        arguments["revision"] = self.try_call("game", json!({ "gameId": game }))?["revision"].take();
        arguments["gameId"] = game.clone();
        self.try_call(command, arguments)
    }

    pub fn shown(&self) -> Value {
        let (games, bin, banquets) = (self.games(), self.call("bin", json!({})), self.call("banquets", json!({})));
        let each = |all: &[Value], command: &str, name: &str| -> Vec<Value> {
            all.iter().map(|own| self.call(command, json!({ name: own["id"] }))).collect()
        };
        let keepsakes = each(&[&games, list(&bin), list(&banquets)].concat(), "keepsakes", "id");
        let photos = keepsakes.iter().flat_map(|kept| list(&kept["photos"]).iter().chain(list(&kept["removedPhotos"])));
        json!({
            "photos": photos.map(|id| self.call("photo", json!({ "photoId": id }))).collect::<Vec<_>>(),
            "keepsakes": keepsakes,
            "yearbook": self.call("yearbook", json!({ "perYear": 1000 })),
            "logs": each(&[&games, list(&bin)].concat(), "game_log", "gameId"),
            "banquets": each(list(&banquets), "banquet", "id"),
            "guests": each(list(&banquets), "banquet_guests", "id"),
            "draws": each(list(&banquets), "lucky_draws", "id"),
            "desks": each(list(&banquets), "prize_desk", "id"),
            "merges": each(&self.people(), "merged_people", "personId"),
            "people": self.people(),
            "years": self.call("years", json!({})),
            "cardGames": self.call("card_games", json!({})),
            "prizeLists": self.call("prize_lists", json!({})),
            "games": games,
            "bin": bin,
        })
    }
}

#[track_caller]
pub fn assert_same(a: &Value, b: &Value, path: &str) {
    match (a, b) {
        (Value::Object(own), Value::Object(others)) if own.len() == others.len() => {
            own.iter().for_each(|(key, value)| assert_same(value, &b[key], &format!("{path}.{key}")));
        }
        (Value::Array(own), Value::Array(others)) if own.len() == others.len() => {
            (0..own.len()).for_each(|index| assert_same(&own[index], &others[index], &format!("{path}[{index}]")));
        }
        // Sums of chances are added up in the order of storage.
        (Value::Number(x), Value::Number(y)) if (x.as_f64().unwrap() - y.as_f64().unwrap()).abs() < 1e-9 => {}
        _ => assert!(a == b, "{path}:\n{a}\n{b}"),
    }
}

/// Once each way must be enough.
#[track_caller]
pub fn exchange(a: &Caller, b: &Caller) {
    a.take_from(b);
    b.take_from(a);
    assert_same(&a.shown(), &b.shown(), "");
}
