//! What the last release's merges left behind converges too.

use std::fs;

use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    support::Caller,
};

/// Its games 6 and 7 are a banquet's tables, the second with a sheet; 9 is the final, and 1 a family's game.
fn released(changes: &str) -> Caller {
    let caller = Caller::new();
    let file = caller.session.data_dir().join("bobing.sqlite3");
    fs::write(&file, include_bytes!("../../../../../tests/databases/format-3.sqlite3")).unwrap();
    rusqlite::Connection::open(file).unwrap().execute_batch(changes).unwrap();
    caller
}

/// A second game with the rows of the first, under the key 99.
fn copy_of(game: u32, id: &str) -> String {
    let copy = |table: &str, column: &str, besides: &str| {
        format!(
            "CREATE TEMP TABLE copy AS SELECT * FROM {table} WHERE {column} = {game};
             UPDATE copy SET {column} = 99 {besides}; INSERT INTO {table} SELECT * FROM copy; DROP TABLE copy;"
        )
    };
    copy("games", "key", &format!(", banquet = NULL, id = {id}"))
        + &copy("seats", "game", "")
        + &copy("events", "game", "")
}

fn banquet(computer: &Caller) -> Value {
    let all = computer.call("banquets", json!({}));
    let started = list(&all).iter().find(|banquet| banquet["started"] == true).unwrap();
    computer.call("banquet", json!({ "id": started["id"] }))
}

#[test]
fn a_copy_that_was_kept_beside_its_game_gives_no_second_title() {
    let (plain, forked) = (
        released(""),
        released(
            &(copy_of(1, "id || '~1234abcd'") + "UPDATE events SET dice = '666665' WHERE game = 99 AND revision = 1"),
        ),
    );
    assert_eq!((forked.games().len(), forked.people()), (plain.games().len() + 1, plain.people()));
    exchange(&plain, &forked);
}

#[test]
fn deleting_one_of_two_equal_copies_did_not_delete_the_game() {
    let tidied = released(&(copy_of(1, "id || '~1234abcd'") + "UPDATE games SET binned_at = 5 WHERE key = 1"));
    let plain = released("");
    let count = plain.games().len();
    exchange(&plain, &tidied);
    assert_eq!(plain.games().len(), count);
}

#[test]
fn a_table_that_was_started_apart_takes_the_other_computers_sheet() {
    let with_sheet = released("");
    let without = released(
        "UPDATE games SET id = 'started-apart', by_hand = 0, typed_at = NULL, revision = 0, status = 'playing', turn = 0,
         crown_seat = NULL, crown_dice = NULL, crown_level = NULL, pool = start_pool WHERE key = 7",
    );
    let (expected, count) = (banquet(&with_sheet), with_sheet.games().len());
    exchange(&without, &with_sheet);
    assert_eq!((banquet(&without), without.games().len()), (expected, count));
}

#[test]
fn a_final_that_was_discarded_and_replayed_replaces_the_first() {
    let discard = "UPDATE games SET banquet = NULL, stage = NULL, table_number = NULL, binned_at = 5 WHERE key = 9;
                   UPDATE games SET banquet = 1 WHERE key = 99";
    let (first, replayed) = (released(""), released(&(copy_of(9, "'replayed'") + discard)));
    let count = first.games().len();
    exchange(&first, &replayed);
    assert_eq!((&banquet(&first)["king"]["gameId"], first.games().len()), (&json!("replayed"), count));
}
