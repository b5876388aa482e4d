use std::{path::Path, process::Command};

use serde_json::{Value, json};

fn run(home: &Path, arguments: &[&str]) -> String {
    let mut cli = Command::new(env!("CARGO_BIN_EXE_bobing-cli"));
    let output = cli.args(arguments).env("BOBING_DATA_DIR", home).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn call(home: &Path, command: &str, arguments: Value) -> Value {
    serde_json::from_str(&run(home, &["call", command, &arguments.to_string()])).unwrap()
}

#[test]
fn the_report_puts_a_decision_first_with_a_swap_that_works_and_keeps_the_bin_apart() {
    let folder = tempfile::tempdir().unwrap();
    let [here, there, file] = ["here", "there", "copy"].map(|name| folder.path().join(name));
    let carry = || {
        run(&there, &["backup", file.to_str().unwrap()]);
        run(&here, &["merge", file.to_str().unwrap()])
    };
    let id = call(&there, "new_game", json!({ "players": ["Ana", "Ben"] }))["id"].take();
    carry();
    for (home, dice) in [(&here, "444412"), (&there, "555551")] {
        call(home, "roll", json!({ "gameId": id, "revision": 0, "dice": dice }));
    }
    for year in 2001..=2008 {
        let past = json!({ "date": format!("{year}-09-20"), "players": [{ "name": "Ana" }], "holder": 0 });
        let game = call(&there, "add_past_game", past);
        if year == 2008 {
            call(&there, "delete_game", json!({ "gameId": game["id"] }));
        }
    }

    let report = carry();
    assert!(report.starts_with("To decide: 1 "), "{report}");
    let added = "Added: 7 games (2007-09-20, Ana; 2006-09-20, Ana; 2005-09-20, Ana; 2004-09-20, Ana; 2003-09-20, Ana; and 2 more)";
    for part in ["Ana with 444412", "Ana with 555551", added, "Arrived in the bin: 1 game (2008-09-20, Ana)"] {
        assert!(report.contains(part), "{part} is not in {report}");
    }
    let swap: Value = serde_json::from_str(report.split('\'').nth(1).unwrap()).unwrap();
    assert_eq!(call(&here, "game", swap.clone())["setAside"], true);
    call(&here, "count_copy", swap.clone());
    assert_eq!(call(&here, "game", swap)["setAside"], false);
}
