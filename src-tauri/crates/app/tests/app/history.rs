use bobing_app::history::HistoryPage;
use serde_json::{Value, json};

use crate::support::{Home, ids};

fn page(home: &Home, query: Value) -> HistoryPage {
    home.history(&serde_json::from_value(query).unwrap()).unwrap()
}

#[test]
fn history_is_newest_first_in_pages_and_filters_by_year_and_name() {
    let home = Home::new();
    let game = |date: &str, name: &str| home.play(json!({ "players": ["阿嬷", name], "date": date }), "0").id;
    let (middle, oldest, newest) = (game("2025-10-06", "甲"), game("2024-12-31", "O'Co %"), game("2025-10-06", "乙"));

    let first = page(&home, json!({ "limit": 2 }));
    assert_eq!((ids(&first.games), first.total), (vec![&*newest, &*middle], 3));
    let second = page(&home, json!({ "limit": 2, "cursor": first.next_cursor }));
    assert_eq!((ids(&second.games), second.total, &second.next_cursor), (vec![&*oldest], 3, &None));

    assert_eq!(ids(&page(&home, json!({ "year": 2024 })).games), [&oldest]);
    assert_eq!(ids(&page(&home, json!({ "player": " O'Co % " })).games), [&oldest]);
    assert_eq!(page(&home, json!({ "player": "%" })).total, 0);
    assert_eq!(page(&home, json!({ "player": "阿嬷", "year": 2025 })).total, 2);
}
