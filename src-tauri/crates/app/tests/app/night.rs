//! A banquet, driven through its commands.

use serde_json::{Value, json};

use crate::{computers::list, support::Caller};

pub struct Night {
    pub computer: Caller,
    pub id: Value,
}

pub fn yixiu(counts: &[u32]) -> Vec<Value> {
    counts.iter().map(|count| json!({ "yixiu": count, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 })).collect()
}

/// One field of each.
pub fn each(all: &Value, field: &str) -> Value {
    list(all).iter().map(|own| own[field].clone()).collect()
}

pub fn items(count: u32, price: &str) -> Value {
    json!([
        { "tier": "zhuangyuan", "count": 1, "item": "电饭煲", "price": "200" },
        { "tier": "yixiu", "count": count, "item": "牙膏", "price": price },
    ])
}

impl Night {
    /// Guests A0, A1, … sit at table 1, B0, B1, … at table 2, and so on. Each table plays for three 一秀.
    pub fn prepared(sizes: &[usize]) -> Self {
        let guest = |table: usize, seat: usize| {
            let name = format!("{}{seat}", (b'A' + table as u8) as char);
            json!({ "name": name, "table": (table + 1).to_string(), "number": format!("{table}-{seat}") })
        };
        let people = sizes.iter().enumerate().flat_map(|(table, &size)| (0..size).map(move |seat| guest(table, seat)));
        let new = json!({
            "people": people.collect::<Vec<_>>(),
            "seating": { "by": "roster" },
            "game": { "players": [], "pool": yixiu(&[3])[0] },
        });
        let computer = Caller::new();
        let night = Self { id: computer.call("new_banquet", new), computer };
        night.call("edit_banquet", json!({ "items": items(3, "5") }));
        night
    }

    pub fn started(sizes: &[usize]) -> Self {
        let night = Self::prepared(sizes);
        night.call("start_banquet", json!({}));
        night
    }

    pub fn on_another_computer(&self) -> Self {
        let computer = Caller::new();
        computer.take_from(&self.computer);
        Self { computer, id: self.id.clone() }
    }

    pub fn call(&self, command: &str, mut arguments: Value) -> Value {
        arguments["id"] = self.id.clone();
        self.computer.call(command, arguments)
    }

    /// The error's code.
    pub fn refusal(&self, command: &str, mut arguments: Value) -> Value {
        arguments["id"] = self.id.clone();
        json!(self.computer.try_call(command, arguments).unwrap_err())["code"].take()
    }

    pub fn view(&self) -> Value {
        self.call("banquet", json!({}))
    }

    pub fn guest(&self, name: &str) -> Value {
        self.call("banquet_guests", json!({ "search": name }))[0].take()
    }

    pub fn change(&self, name: &str, mut edit: Value) -> Value {
        edit["guest"] = self.guest(name)["number"].take();
        self.call("put_guest", edit)
    }

    /// The table's own game.
    pub fn game(&self, table: usize) -> Value {
        let tables = self.view()["tables"].take();
        let own = list(&tables).iter().find(|own| own["number"] == table).unwrap();
        self.computer.call("game", json!({ "gameId": own["ownGameId"] }))
    }

    pub fn throw(&self, game: &Value, throws: &str) {
        for dice in throws.split(' ') {
            self.computer.try_move("roll", game, json!({ "dice": dice })).unwrap();
        }
    }

    pub fn sheet(&self, table: usize, sheet: Value) -> Value {
        self.computer.try_move("enter_result", &self.game(table)["id"], sheet).unwrap()
    }

    /// Each of a guest's prizes as its item, count and how many were collected.
    pub fn owed(&self, name: &str) -> Value {
        let prizes = self.call("prize_desk", json!({ "search": name }))["people"][0]["prizes"].take();
        list(&prizes).iter().map(|own| json!([own["item"], own["count"], own["collected"]])).collect()
    }

    pub fn collect_all(&self, name: &str) {
        let found = self.call("prize_desk", json!({ "search": name }))["people"][0].take();
        let counts: serde_json::Map<_, _> = list(&found["prizes"])
            .iter()
            .map(|own| (own["key"].as_str().unwrap().into(), own["count"].clone()))
            .collect();
        self.call("collect", json!({ "guest": found["guest"]["number"], "counts": counts }));
    }
}
