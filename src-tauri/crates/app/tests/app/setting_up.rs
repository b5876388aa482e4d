//! Pasted names, prize lists under other rules, the shopping list and the rules card.

use serde_json::{Value, json};

use crate::support::Caller;

fn pasted(text: &str) -> [String; 2] {
    let read = Caller::new().call("read_names", json!({ "text": text }));
    ["names", "leftOut"].map(|part| serde_json::from_value::<Vec<String>>(read[part].clone()).unwrap().join("|"))
}

#[test]
fn names_are_read_as_people_paste_them() {
    for (text, names) in [
        ("Ana\r\n\r\n Ben Tan \rCara", "Ana|Ben Tan|Cara"),
        ("Ana, Ben,Cara,", "Ana|Ben|Cara"),
        ("Ana, Ben\nCara, Dee", "Ana|Ben|Cara|Dee"),
        ("阿公、阿嬷，小满\n林玥；黄喆。", "阿公|阿嬷|小满|林玥|黄喆"),
        ("阿公 阿嬷　陈小满\n林　玥", "阿公|阿嬷|陈小满|林玥"),
        ("1. Tan, Dos\n2) Ben\n3.\n（4）阿公、阿嬷\nCara", "Tan, Dos|Ben|阿公|阿嬷|Cara"),
        ("1、阿公 2、阿嬷 3. Cousin 2", "阿公|阿嬷|Cousin 2"),
        ("- Ana\n• Ana", "Ana|Ana"),
        ("Ana\tBen\nCara\tDee", "Ana|Ben|Cara|Dee"),
        ("序号\t姓名\t部门\n1\t林　玥\t研发\n2\t黄喆\t财务", "林玥|黄喆"),
    ] {
        assert_eq!(pasted(text), [names, ""], "{text}");
    }
}

#[test]
fn what_is_not_taken_for_a_name_is_handed_back() {
    let long = "x".repeat(41);
    assert_eq!(pasted("#接龙\n周五晚上来我家\n1. 阿公\n2. 阿嬷\n共2人"), ["阿公|阿嬷", "#接龙|周五晚上来我家|共2人"]);
    assert_eq!(pasted("今晚：阿公、阿嬷"), ["阿公|阿嬷", "今晚："]);
    assert_eq!(pasted(&format!("Ana, {long}, 007, Ben")), ["Ana|Ben".to_owned(), format!("{long}|007")]);
    assert_eq!(pasted("Name,Team\nAna,Red\nTotal,1"), ["Ana", "Total,1"]);
    assert_eq!(pasted(" \n"), ["", ""]);
}

/// Four oils for the third prize and eight towels for the fourth, under Xiamen's ranks.
fn items() -> Value {
    json!([
        { "tier": "sanhong", "count": 4, "item": "Oil", "price": "30" },
        { "tier": "sijin", "count": 8, "item": "Towel", "price": "10" },
    ])
}

fn saved_list(caller: &Caller, rules: Option<&str>) -> Value {
    caller.call("save_prize_list", json!({ "name": "Ours", "items": items(), "rules": rules }))["id"].clone()
}

#[test]
fn a_prize_lists_items_keep_their_rank_under_other_rules() {
    let caller = Caller::new();
    let terms = json!({ "rules": "philippines", "prizeListId": saved_list(&caller, Some("xiamen")) });
    let mut new = terms.clone();
    new["players"] = json!(["A", "B"]);
    let game = caller.call("new_game", new.clone());
    assert_eq!([&game["pool"]["sijin"], &game["pool"]["sanhong"]], [4, 8]);
    assert_eq!(caller.call("table_terms", terms)["pool"], game["pool"]);
    let third_prize = game["items"].as_array().unwrap().iter().find(|item| item["tier"] == "sijin").unwrap();
    assert_eq!([&third_prize["item"], &third_prize["price"]], ["Oil", "30.00"]);
    assert_eq!(caller.call("prize_lists", json!({ "rules": "philippines" }))[0]["items"], game["items"]);

    // A list that names no rules goes by tier.
    new["prizeListId"] = saved_list(&caller, None);
    assert_eq!(caller.call("new_game", new)["pool"]["sijin"], 8);
}

#[test]
fn a_deleted_prize_list_is_not_played() {
    let caller = Caller::new();
    let id = saved_list(&caller, None);
    caller.call("delete_prize_list", json!({ "id": id }));
    let refusal = caller.try_call("new_game", json!({ "players": ["A", "B"], "prizeListId": id })).unwrap_err();
    assert_eq!(json!(refusal)["code"], "unknown-prize-list");
}

fn paper(caller: &Caller, kind: &str, id: Value) -> String {
    let in_language = |language| {
        let markup = caller.call("paper", json!({ "document": { "kind": kind, "id": id }, "language": language }));
        assert!(!markup.as_str().unwrap().contains('⟦'), "{markup}");
        markup.as_str().unwrap().to_owned()
    };
    let [english, ..] = ["en", "zh-Hans", "zh-Hant"].map(in_language);
    english
}

#[test]
fn the_shopping_list_has_the_rule_sets_names_and_order() {
    let list = paper(&Caller::new(), "shopping-list", json!({ "items": items(), "tables": 1, "rules": "philippines" }));
    let places = ["1st prize", "3rd prize", "Towel", "4th prize", "Oil"].map(|text| list.find(text).expect(text));
    assert!(places.is_sorted(), "{list}");
    assert!(!list.contains("Zhuàngyuán") && !list.contains("Sìjìn"), "{list}");
}

/// The card printed from set-up, which is also that of the game when it starts.
fn card(caller: &Caller, terms: Value) -> String {
    let mut new = terms.clone();
    new["players"] = json!(["A", "B"]);
    let before = paper(caller, "terms-rules", terms);
    assert_eq!(before, paper(caller, "game-rules", caller.call("new_game", new)["id"].clone()));
    before
}

#[test]
fn the_rules_card_shows_the_chosen_pool_ending_and_customs() {
    let caller = Caller::new();
    let list = saved_list(&caller, None);
    let chosen = card(&caller, json!({ "ending": "rounds", "laps": 7, "customs": ["carry"], "prizeListId": list }));
    for text in ["after round 7", "4 prizes", "Oil", "No prize", "Spare 4s count too"] {
        assert!(chosen.contains(text), "{text} is missing from {chosen}");
    }
    assert!(!chosen.contains("32 prizes") && !chosen.contains("Six reds"));

    let usual = card(&caller, json!({}));
    assert!(usual.contains("32 prizes") && !usual.contains("Family customs"));
    assert!(card(&caller, json!({ "ending": "until-crown", "laps": 3 })).contains("If 3 rounds"));
}

#[test]
fn a_contests_card_lists_no_prizes() {
    let caller = Caller::new();
    let open = card(&caller, json!({ "ending": "title-contest", "customs": ["carry"] }));
    let capped = card(&caller, json!({ "ending": "title-contest", "laps": 3 }));
    for text in ["wins one prize", "0 prizes", "2 prizes", "No prize", "Spare 4s"] {
        assert!(!open.contains(text) && !capped.contains(text), "{text}");
    }
    assert!(!open.contains("Yīxiù") && capped.contains("Yīxiù") && capped.contains("If 3 rounds"));
}
