use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Cli(TempDir);

impl Cli {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn run(&self, arguments: &str, input: &[u8]) -> Output {
        let mut child = Command::new(env!("CARGO_BIN_EXE_bobing-cli"))
            .args(arguments.split(' '))
            .current_dir(self.0.path())
            .env("BOBING_DATA_DIR", self.0.path().join("data"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // A refusal may come before the input is read.
        child.stdin.take().unwrap().write_all(input).ok();
        child.wait_with_output().unwrap()
    }

    fn text(&self, arguments: &str, input: &[u8]) -> String {
        let output = self.run(arguments, input);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json_lines(&self, arguments: &str, input: &[u8]) -> Vec<Value> {
        let text = self.text(&format!("{arguments} --json"), input);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn json(&self, arguments: &str, input: &str) -> Value {
        self.json_lines(arguments, input.as_bytes()).remove(0)
    }

    fn refusal(&self, arguments: &str, input: &str) -> String {
        let output = self.run(arguments, input.as_bytes());
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments} was accepted");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[test]
fn judge_reads_arguments_or_lines() {
    let cli = Cli::new();
    let expected = [
        json!({ "dice": [4, 4, 4, 4, 2, 6], "level": 6, "tier": "zhuangyuan", "tiebreak": [6, 2] }),
        json!({ "dice": [1, 2, 2, 3, 5, 6], "level": 0, "tier": null, "tiebreak": [] }),
    ];
    assert_eq!(cli.json_lines("judge 4 4 4 4 2 6 122356", b""), expected);
    assert_eq!(cli.json_lines("judge", "\u{feff}４４４４２６\r\n\r\n\"1,2,2,3,5,6\"\r\n,,\r\n".as_bytes()), expected);
    let utf16: Vec<u8> = "\u{feff}444426\r122356".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(cli.json_lines("judge", &utf16), expected);
    assert_eq!(cli.json_lines("judge", &encoding_rs::GBK.encode("4，4，4，4，2，6\n1、2、2、3、5、6").0), expected);
    assert_eq!(cli.text("judge 441235", b""), "441235  erju (level 2): plays for erju\n");
}

#[test]
fn a_played_game_is_stored_shown_and_listed() {
    let cli = Cli::new();
    let game = cli.json("play --players 甲，乙 --throws - --date 2025-10-06", "444411\nx\n0\n412235\n");
    assert_eq!(json!([game["status"], game["rolls"], game["players"][1]["prizes"]["yixiu"]]), json!(["playing", 4, 1]));
    let id = game["id"].as_str().unwrap();
    assert_eq!(cli.json(&format!("show {id}"), ""), game);
    assert_eq!(
        cli.json("history --year 2025 --player 甲", ""),
        json!({ "games": [game], "total": 1, "nextCursor": null })
    );
    assert!(cli.text(&format!("show {id}"), b"").contains("Zhuangyuan: 甲 with 444411 (chajinhua)"));
}

#[test]
fn games_with_customs_and_calls_end_as_the_reference_has_them() {
    let cli = Cli::new();
    let vectors = include_str!("../../../../tests/vectors/bobing-customs.jsonl").lines();
    let vectors = vectors.map(|line| serde_json::from_str::<Value>(line).unwrap());
    for vector in vectors {
        let words =
            |key: &str| vector[key].as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect::<Vec<_>>();
        let players = ",".repeat(vector["players"].as_u64().unwrap() as usize - 1);
        let (ending, customs) = (vector["ending"].as_str().unwrap(), words("customs").join(","));
        let laps = vector["laps"].as_u64().map(|laps| format!(" --laps {laps}")).unwrap_or_default();
        let arguments = format!("play --players {players} --throws - --ending {ending} --customs={customs}{laps}");
        let game = cli.json(&arguments, &words("throws").join("\n"));
        let holder = &game["zhuangyuan"];
        if ending == "ranked" {
            let result = json!({ "status": game["status"], "ranking": game["ranking"], "zhuangyuan": { "seat": holder["seat"] } });
            assert_eq!(result, vector["expect"], "{arguments}");
            continue;
        }
        let players = game["players"].as_array().unwrap().iter().map(|player| json!({ "prizes": player["prizes"] }));
        let result = json!({
            "status": game["status"],
            "rolls": game["rolls"],
            "pool": game["pool"],
            "zhuangyuan": { "seat": holder["seat"], "dice": holder["dice"], "level": holder["level"] },
            "players": players.collect::<Vec<_>>(),
        });
        assert_eq!(result, vector["expect"], "{arguments}");
    }
}

#[test]
fn an_empty_file_of_throws_gets_a_warning() {
    let output = Cli::new().run("play --players A,B --throws -", b"\r\n");
    assert!(output.status.success());
    assert!(String::from_utf8(output.stderr).unwrap().starts_with("warning: - is empty"));
}

#[test]
fn a_seed_repeats_a_virtual_game() {
    let cli = Cli::new();
    let play = |seed: u32| {
        let game = cli.json(&format!("play --players A,B,C --seed {seed}"), "");
        assert_eq!(game["status"], "finished");
        json!([game["rolls"], game["players"], game["zhuangyuan"]])
    };
    assert_eq!(play(7), play(7));
    assert_ne!(play(7), play(8));
}

#[test]
fn bad_input_names_the_cause_and_the_line_and_stores_nothing() {
    let cli = Cli::new();
    let cases = [
        ("judge 44441 444411", "", "\"44441\": a throw has six dice, not 5"),
        ("judge", "444411\n\n444417", "line 3: a die shows 1 to 6, not \"7\""),
        ("judge", "#N/A,4,4,4,1,1", "line 1: a die shows 1 to 6, not \"#\""),
        ("judge --rules house 444411", "", "no rule set \"house\""),
        ("play --players A", "", "2 to 12 players, not 1"),
        ("play --players A,B --throws -", "412235\n41223", "line 2: a throw has six dice, not 5"),
        ("play --players A,B --pool 1,0,0,0,0 --throws -", "412235\n\n0", "line 3: the game was over after 1 throws"),
        ("play --players A,B --pool 0,0,0,0,0", "", "at least one prize"),
        ("play --players A,B --pool 1,2", "", "five counts, not 2"),
        ("play --players A,B --date 2025-02-30", "", "\"2025-02-30\" is not a date"),
        ("play --players A,B --throws missing.txt", "", "cannot read missing.txt"),
        ("play --players A,B --customs carry,cary", "", "no custom \"cary\""),
        ("play --customs big-table --players ,,,,,,,,,,,,,,,,,,,,", "", "2 to 20 players, not 21"),
        ("play --players A,B --ending rounds", "", "needs a number of laps"),
        ("play --players A,B --throws -", "二举\n状元", "line 2: a throw for the title cannot be called"),
        ("play --players A,B --throws -", "0\n\n四进带一秀", "line 3: a 四进 carries a second prize only under"),
        ("play --players A,B --throws -", "erjuu", "a throw is six faces, a prize such as erju"),
        ("show nope", "", "no game \"nope\""),
    ];
    for (arguments, input, cause) in cases {
        let message = cli.refusal(arguments, input);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(cli.json("history", "")["total"], 0);
}

#[test]
fn a_history_is_settled_backed_up_merged_and_recovered() {
    let (here, there) = (Cli::new(), Cli::new());
    let game = there.json("play --players 甲,乙 --seed 1", "");
    let id = game["id"].as_str().unwrap();
    there.text(&format!("settle {id} --format csv --language zh-CN -o sheet.csv"), b"");
    assert!(std::fs::read_to_string(there.0.path().join("sheet.csv")).unwrap().contains("已发出,"));

    there.text("backup copy.sqlite3", b"");
    let copy = std::fs::read(there.0.path().join("copy.sqlite3")).unwrap();
    assert!(here.text("merge -", &copy).starts_with("1 added, 0 played further, 0 already here\nAdded: 1 game ("));
    assert_eq!(here.json_lines("merge -", &copy)[0]["added"], 0);
    assert!(here.refusal("recover", "").contains("not damaged"));

    std::fs::write(here.0.path().join("data/bobing.sqlite3"), [7; 5000]).unwrap();
    assert!(here.refusal("history", "").contains("bobing-cli recover"));
    assert_eq!(here.json("recover", "")["games"], 1);
    assert_eq!(here.json(&format!("show {id}"), ""), game);
}

#[test]
fn backups_are_listed_and_restored_and_a_deleted_history_is_recovered() {
    let cli = Cli::new();
    assert_eq!(cli.json("backups", ""), json!({ "backups": [] }));
    let first = cli.json("play --players 甲,乙 --seed 1", "");
    cli.json("play --players 甲,乙 --seed 2", "");
    cli.text(&format!("call delete_game {}", json!({ "gameId": first["id"] })), b"");
    let listed = cli.text("backups", b"");
    assert_eq!(listed.lines().map(|line| &line[..6]).collect::<Vec<_>>(), ["000003", "000002", "000001"]);

    assert!(cli.refusal("restore 9", "").contains("no backup \"9\""));
    let restored = cli.json("restore 2", "");
    assert_eq!(restored["games"], 2);
    assert_eq!(cli.json(&format!("restore {}", restored["keptAs"].as_str().unwrap()), "")["games"], 1);

    std::fs::remove_file(cli.0.path().join("data/bobing.sqlite3")).unwrap();
    assert!(cli.refusal("history", "").contains("bobing-cli recover"));
    assert_eq!(cli.text("recover", b""), "The history now has 1 games.\n");
}

#[test]
fn odds_are_exact_and_a_simulation_does_not_depend_on_the_threads() {
    let cli = Cli::new();
    let odds = cli.json("odds --players 6 --left 0,0,2,0,1 --crown 444465 --holder 2 --next 3", "");
    let figures =
        ["expectedRolls", "crownStands", "vacantChance"].map(|name| format!("{:.6}", odds[name].as_f64().unwrap()));
    assert_eq!(figures, ["83.596464", "0.701398", "0.000000"]);
    assert!(cli.refusal("odds --players 6 --left 1000,0,0,0,0", "").contains("at most 999"));
    assert!(cli.refusal("odds --players 6 --next 6", "").contains("no seat 6"));
    assert!(cli.refusal("odds --players 6 --crown 123456", "").contains("not a throw for the title"));
    assert!(cli.refusal("simulate --games 0 --players 6 --seed 1", "").contains("not 0"));

    let on_threads = |threads: &str| {
        let arguments = "simulate --games 2100 --players 6 --seed 1 --json".split(' ');
        Command::new(env!("CARGO_BIN_EXE_bobing-cli"))
            .args(arguments)
            .env("RAYON_NUM_THREADS", threads)
            .output()
            .unwrap()
            .stdout
    };
    assert_eq!(serde_json::from_slice::<Value>(&on_threads("1")).unwrap()["games"], 2100);
    assert_eq!(on_threads("1"), on_threads("3"));
}

#[test]
fn camel_gives_exact_legs_and_seeded_races() {
    let cli = Cli::new();
    let position = r#"{"stacks": {"1": ["yellow", "green", "purple"], "7": ["blue"], "8": ["white", "red"], "14": ["black"]}, "tiles": {}, "dice": ["grey", "yellow"]}"#;
    let first = json!({ "red": "2/3", "yellow": "0/1", "blue": "1/3", "green": "0/1", "purple": "0/1" });
    assert_eq!(cli.json("camel leg -", position)["first"], first);
    assert!(cli.text("camel leg -", position.as_bytes()).contains("red       66.67%"));

    let race = |seed: u8| cli.json(&format!("camel race - --races 10000 --seed {seed}"), position);
    assert!(race(1) == race(1) && race(1) != race(2));
    assert!((race(1)["margin"].as_f64().unwrap() - 0.0098).abs() < 1e-9);

    let mistakes = [
        ("[\"blue\"]", "[]", "the blue camel is missing"),
        ("[\"blue\"]", "[\"blue\", \"red\"]", "twice"),
        ("{}", "{\"7\": 1}", "both a tile and a camel"),
        ("grey", "pink", "no die \"pink\""),
    ];
    for (right, wrong, reason) in mistakes {
        let refusal = cli.refusal("camel leg -", &format!("{position}\n{}", position.replace(right, wrong)));
        assert!(refusal.contains("line 2") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn doudizhu_scores_a_hand_or_says_why_it_cannot_be() {
    let cli = Cli::new();
    let hand = r#"{"base": 3, "bid": 3, "robs": 1, "bombs": 2, "cap": null, "plays": [9, 2, 0], "winner": "landlord"}"#;
    assert_eq!(
        cli.json("doudizhu score -", hand),
        json!({ "multiplier": 24, "spring": "none", "scores": [144, -72, -72] })
    );
    assert!(cli.refusal("doudizhu score -", "\r\n").contains("is empty"));
    assert!(cli.refusal("doudizhu score -", &hand.replace("[9,", "[0,")).contains("the landlord leads"));
    assert!(cli.refusal("doudizhu score -", &hand.replace(": 2,", ": 14,")).contains("13 bombs"));
}

#[test]
fn a_roster_names_each_doubt_and_what_it_set_aside() {
    let (cli, list) = (Cli::new(), "18:30 集合\n1. 陈一+1\n2. 林二，晚点到\n3. 黄三 请假");
    let refusal = cli.refusal("roster - --take 3", list);
    assert_eq!(["line 2", "line 3", "line 4"].map(|line| refusal.contains(line)), [true, false, true], "{refusal}");
    let people = ["陈一", "陈一 +1", "林二"].map(|name| json!({ "name": name, "group": null, "table": null }));
    let set_aside = json!([
        { "row": 1, "text": "18:30 集合", "why": "notice" },
        { "row": 4, "text": "3. 黄三 请假", "why": "left-out" },
    ]);
    let read = cli.json("roster - --split 2 --take 3 --leave-out 4", list);
    assert_eq!(read, json!({ "people": people, "setAside": set_aside }));
}

#[test]
fn twenty_four_checks_and_solves() {
    let cli = Cli::new();
    assert_eq!(
        cli.json("24 check 8/(3-8/3) --hand 3,3,8,8,1", ""),
        json!({ "value": "24", "correct": true, "score": 9 })
    );
    assert_eq!(cli.json("24 check 8/3 --hand 3,3,8,8,1", ""), json!({ "value": "8/3", "correct": false, "score": 0 }));
    assert!(cli.refusal("24 check 8/(3-3) --hand 3,3,8,8,1", "").contains("zero"));
    assert!(cli.refusal("24 check 4*6 --hand 3,3,8,8,1", "").contains('4'));
    assert_eq!(
        cli.json("24 solve 3 3 8 8 --all-cards", ""),
        json!({ "best": { "expression": "8÷(3−8÷3)", "score": 9 } })
    );
    assert_eq!(cli.json("24 solve 1 1 1 1", ""), json!({ "best": null }));
}

#[test]
fn names_are_isolated_in_text_and_left_alone_in_json() {
    let cli = Cli::new();
    let name = "A\u{202e}na";
    let played = cli.text(&format!("play --players {name},Ben --title {name} --throws -"), b"444412\n0\n");
    let listed = cli.text("history", b"") + &cli.text("roster -", format!("{name}\nBen\n").as_bytes());
    for (text, times) in [(played, 4), (listed, 3)] {
        assert_eq!((text.matches("\u{2068}Ana\u{2069}").count(), text.contains('\u{202e}')), (times, false), "{text}");
    }
    assert_eq!(cli.json_lines("history", b"")[0]["games"][0]["players"][0]["name"], name);
}
