//! Where phones were last invited. It is in the database because printed codes depend on it.

use std::net::SocketAddr;

use rusqlite::Connection;

use crate::{
    App, Result,
    edge::clock,
    store::{columns, sql},
};

/// A restart within the evening carries on listening; next year's start does not.
const STAYS_ON_MS: i64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastAddress {
    pub address: SocketAddr,
    pub is_on: bool,
}

pub(super) fn last(db: &Connection) -> Result<Option<LastAddress>> {
    sql!("last_address").first(db, [], |row| {
        let since: Option<i64> = row.get("switched_on_at")?;
        let is_on = since.is_some_and(|since| clock::now_ms().abs_diff(since) < STAYS_ON_MS as u64);
        Ok(LastAddress { address: columns::parsed(row, "address")?, is_on })
    })
}

/// The address in force. Its age only matters when the app starts, and then it is switched off.
pub(super) fn listening(db: &Connection) -> Result<Option<SocketAddr>> {
    sql!("listening").first(db, [], |row| columns::parsed(row, "address"))
}

impl App {
    pub fn last_phone_address(&self) -> Result<Option<LastAddress>> {
        self.store.read(last)
    }

    /// Notes where the app listens from now on, or that it has stopped.
    pub fn set_phone_address(&self, address: Option<SocketAddr>) -> Result<()> {
        self.store.write(|db| match address {
            Some(address) => sql!("switch_on").run(db, (address.to_string(), clock::now_ms())),
            None => sql!("switch_off").run(db, []),
        })
    }
}

#[test]
fn phones_stay_invited_for_a_day() {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path()).unwrap();
    app.set_phone_address("127.0.0.1:8815".parse().ok()).unwrap();
    for (hours, is_on) in [(23, true), (2, false)] {
        let age = "UPDATE phone_link SET switched_on_at = switched_on_at - ? * 3600000";
        app.store.write(|db| Ok(db.execute(age, [hours])?)).unwrap();
        assert_eq!(app.last_phone_address().unwrap().unwrap().is_on, is_on);
    }
}
