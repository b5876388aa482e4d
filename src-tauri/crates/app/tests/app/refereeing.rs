//! Real dice, calls and customs, through the commands and the database.

use bobing_app::App;
use serde_json::{Value, json};

use crate::support::Caller;

struct Table {
    caller: Caller,
    game: Value,
}

impl Table {
    fn new(players: usize, mut new: Value) -> Self {
        new["players"] = json!(vec![""; players]);
        let caller = Caller::new();
        Self { game: caller.call("new_game", new), caller }
    }

    /// The answer, or the code of a refusal, which must have changed nothing.
    fn attempt(&mut self, command: &str, mut arguments: Value) -> Result<Value, Value> {
        (arguments["gameId"], arguments["revision"]) = (self.game["id"].clone(), self.game["revision"].clone());
        let answer = self.caller.try_call(command, arguments).map_err(|error| json!(error)["code"].clone());
        let before = std::mem::take(&mut self.game);
        self.game = self.caller.call("game", json!({ "gameId": before["id"] }));
        assert!(answer.is_ok() || self.game == before);
        answer
    }

    fn send(&mut self, command: &str, arguments: Value) -> Value {
        self.attempt(command, arguments).unwrap()
    }

    fn throw(&mut self, dice: &str) -> Value {
        self.send("roll", json!({ "dice": dice }))["outcome"].take()
    }

    fn host(&mut self, action: &str) -> Value {
        self.send("host_action", json!({ "action": action }))
    }

    /// Without what an undo does not take back.
    fn view(&self) -> Value {
        let mut game = self.game.clone();
        (game["revision"], game["undoneThrows"]) = Default::default();
        game
    }

    /// Another program reads the log from the disk, and not from this one's memory.
    fn assert_reads_back(&mut self) {
        let other = App::open(self.caller.session.data_dir()).unwrap();
        assert_eq!(json!(other.game_log(self.game["id"].as_str().unwrap()).unwrap()), self.send("game_log", json!({})));
    }
}

#[test]
fn noting_a_winner_fills_in_the_blanks_and_one_undo_takes_all_back() {
    let mut table = Table::new(4, json!({ "customs": ["carry"] }));
    table.throw("blank");
    let before = table.view();
    let rolled = table.send("roll", json!({ "seat": 0, "dice": "sijin+yixiu" }));
    let blanks: Vec<&Value> = rolled["blanks"].as_array().unwrap().iter().map(|blank| &blank["seat"]).collect();
    assert_eq!(blanks, [1, 2, 3]);
    let outcome = &rolled["outcome"];
    assert_eq!(
        json!([outcome["number"], outcome["dice"], outcome["tier"], outcome["award"], outcome["extra"]["yixiu"]]),
        json!([5, null, "sijin", "prize", 1])
    );
    assert_eq!(table.send("last_step", json!({})).as_array().unwrap().len(), 4);
    table.assert_reads_back();
    table.send("undo", json!({}));
    assert_eq!(table.view(), before);
    table.assert_reads_back();
}

#[test]
fn a_carried_four_lights_up_with_its_throw() {
    let scoring = |customs: Value| Table::new(2, json!({ "customs": customs })).throw("222241")["scoring"][4].take();
    assert_eq!([scoring(json!(["carry"])), scoring(json!([]))], [true, false]);
}

#[test]
fn a_refused_throw_leaves_none_of_its_blanks_behind() {
    let mut table = Table::new(3, json!({ "ending": "rounds", "laps": 1 }));
    table.throw("0");
    for (arguments, code) in [
        (json!({ "seat": 2, "dice": "sijin+erju" }), "carry-is-off"),
        (json!({ "seat": 2, "dice": "zhuangyuan" }), "called-title"),
        (json!({ "seat": 0, "dice": "erju" }), "no-turn-left"),
        (json!({ "seat": 3, "dice": "erju" }), "unknown-seat"),
    ] {
        assert_eq!(table.attempt("roll", arguments), Err(code.into()));
    }
    assert_eq!(table.throw("erju")["seat"], 1);
}

#[test]
fn a_seat_with_real_dice_never_throws_virtual_ones() {
    let mut table = Table::new(2, json!({ "realDice": true }));
    assert_eq!(table.attempt("roll", json!({})), Err("real-dice".into()));
    table.send("set_dice", json!({ "real": false, "seat": 0 }));
    table.send("host_action", json!({ "action": "join", "name": "丙" }));
    assert_eq!(table.send("roll", json!({}))["outcome"]["kind"], "virtual");
    assert_eq!(table.attempt("roll", json!({ "seat": 2 })), Err("real-dice".into()));
    table.send("set_dice", json!({ "real": true }));
    assert!(table.game["players"].as_array().unwrap().iter().all(|player| player["realDice"] == true));
}

#[test]
fn falls_skips_and_a_change_of_customs_are_told_and_read_back() {
    let mut table = Table::new(2, json!({ "customs": ["void-skips"] }));
    table.throw("444456");
    table.throw("444423");
    table.send("host_action", json!({ "action": "customs", "customs": ["latest-title", "void-skips"] }));
    let lost = table.throw("444412");
    assert_eq!(json!([lost["award"], lost["passedTo"]["seat"]]), json!(["lost-crown", 1]));
    assert_eq!(table.throw("void")["costsTurn"], true);
    assert_eq!(table.game["players"][1]["skipsNext"], true);
    assert_eq!(table.throw("blank")["skipped"], json!([1]));
    assert_eq!(json!([table.game["turn"], table.game["customs"]]), json!([0, ["latest-title", "void-skips"]]));
    table.assert_reads_back();
}

#[test]
fn a_thirteenth_player_makes_a_big_table_only_when_asked() {
    let mut table = Table::new(12, json!({}));
    let before = table.view();
    assert_eq!(table.attempt("host_action", json!({ "action": "join", "name": "甲" })), Err("player-count".into()));
    table.send("host_action", json!({ "action": "join", "name": "甲", "bigTable": true }));
    assert_eq!(json!([table.game["customs"], table.game["players"][12]["name"]]), json!([["big-table"], "甲"]));
    table.send("undo", json!({}));
    assert_eq!(table.view(), before);
}

#[test]
fn play_carries_on_after_a_stop_and_a_correction() {
    let mut table = Table::new(2, json!({}));
    table.send("stop_game", json!({}));
    let game = table.send("host_action", json!({ "action": "give", "seat": 1, "tier": "erju" }));
    assert_eq!(json!([game["canCarryOn"], game["corrections"], game["hostChanges"]]), json!([true, 1, 2]));
    let game = table.host("carry-on");
    assert_eq!(json!([game["status"], game["players"][1]["prizes"]["erju"]]), json!(["playing", 1]));
    table.assert_reads_back();
}

#[test]
fn sharing_out_after_a_last_round_is_one_step_and_reopens_nothing() {
    let mut table = Table::new(3, json!({ "ending": "extra-lap" }));
    table.host("last-round");
    table.send("roll", json!({ "seat": 2, "dice": "duitang" }));
    let (before, preview) = (table.view(), table.send("share_out_preview", json!({})));
    let game = table.host("share-out");
    assert_eq!(json!([game["status"], game["canShareOut"], game["canCarryOn"]]), json!(["finished", false, false]));
    assert_eq!(game["players"][0]["prizes"], preview[0]);
    table.assert_reads_back();
    table.send("undo", json!({}));
    assert_eq!(table.view(), before);
}

#[test]
fn a_called_throw_keeps_its_game_out_of_the_fairness_test_until_it_is_undone() {
    let mut table = Table::new(3, json!({}));
    let counted = |table: &Table| table.caller.call("fairness", json!({}))["realDice"]["faces"][3].clone();
    table.throw("442356");
    table.send("roll", json!({ "seat": 0, "dice": "erju" }));
    assert_eq!(counted(&table), 0);
    table.send("undo", json!({}));
    assert_eq!(counted(&table), 2);
}

#[test]
fn the_odds_follow_the_customs_and_say_what_will_be_left() {
    let caller = Caller::new();
    for (players, left) in [(2, 48.378), (6, 21.739), (12, 4.088)] {
        let odds = caller.call("odds", json!({ "players": players, "ending": "rounds", "laps": 10 }));
        assert!((odds["prizesLeft"].as_f64().unwrap() - left).abs() < 0.1, "{odds}");
    }
    let is_exact =
        |custom: &str| caller.call("odds", json!({ "players": 4, "customs": [custom] }))["simulatedGames"].is_null();
    assert_eq!(["big-table", "void-skips", "golden-duitang"].map(is_exact), [true, true, false]);
}

#[test]
fn a_mistaken_title_throw_counts_for_nothing_until_that_is_undone() {
    let mut table = Table::new(3, json!({ "customs": ["latest-title"] }));
    let best = |table: &Table| -> Vec<Option<String>> {
        let db = table.caller.database();
        let mut seats = db.prepare("SELECT best_dice FROM seats ORDER BY seat").unwrap();
        seats.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    };
    let mend = |seat: usize, dice: &str| {
        let mistaken = json!({ "seat": 0, "dice": "444466" });
        json!({ "action": "mend-crown", "mistaken": mistaken, "champion": { "seat": seat, "dice": dice } })
    };
    table.throw("444466");
    table.throw("blank");
    let (before, best_before) = (table.view(), best(&table));
    assert_eq!(table.attempt("host_action", mend(1, "444123")), Err(json!("no-such-title-throw")));
    assert_eq!(table.attempt("host_action", mend(3, "444456")), Err(json!("unknown-seat")));
    table.send("host_action", mend(1, "444456"));
    assert_eq!([&table.game["zhuangyuan"]["seat"], &table.game["corrections"]], [1, 1]);
    assert_eq!(best(&table), [None, Some("444456".into()), None]);
    table.send("undo", json!({}));
    assert_eq!((table.view(), best(&table)), (before, best_before));

    table.send("host_action", mend(1, "444456"));
    table.throw("blank");
    table.throw("blank");
    // Had seat 0's throw still counted, it would have taken the title here.
    assert_eq!(table.throw("444412")["award"], "lowered-crown");
    table.assert_reads_back();
}

#[test]
fn a_contest_keeps_only_the_customs_that_need_no_prizes() {
    let customs = ["carry", "golden-duitang", "six-reds", "latest-title", "void-skips"];
    let mut table = Table::new(2, json!({ "ending": "title-contest", "customs": customs }));
    assert_eq!(table.game["customs"], json!(["latest-title"]));
    table.send("host_action", json!({ "action": "customs", "customs": ["carry"] }));
    assert_eq!(table.game["customs"], json!([]));
}
