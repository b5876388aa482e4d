use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

fn call(data_dir: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bobing-cli"));
    command.arg("call").args(arguments).env("BOBING_DATA_DIR", data_dir).stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

fn answers(input: &[u8]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let mut child = call(folder.path(), &["-"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn one_call_prints_its_result_or_fails_with_the_code() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| call(folder.path(), arguments).output().unwrap();
    let result = |arguments: &[&str]| serde_json::from_slice::<Value>(&run(arguments).stdout).unwrap();
    let game = result(&["new_game", r#"{"players": ["甲", "乙"]}"#]);
    assert_eq!(result(&["history"])["games"], json!([game]));

    let stale = json!({ "gameId": game["id"], "revision": 4 }).to_string();
    let refusals = [
        (["roll", &stale], "stale-revision"),
        (["roll", "{"], "not JSON"),
        (["open_projector", "{}"], "without a window"),
    ];
    for (arguments, cause) in refusals {
        let output = run(&arguments);
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments:?}");
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = call(folder.path(), &["-"]).spawn().unwrap();
    let (mut input, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let mut ask = |command: &str, args: Value| {
        writeln!(input, "{}", json!({ "command": command, "args": args })).unwrap();
        serde_json::from_str::<Value>(&lines.next().unwrap().unwrap()).unwrap()
    };
    let id = ask("new_game", json!({ "players": ["甲", "乙"] }))["ok"]["id"].clone();
    let throw = json!({ "gameId": id, "revision": 0, "dice": [4, 4, 4, 4, 1, 1] });
    assert_eq!(ask("roll", throw.clone())["ok"]["outcome"]["award"], "crowned");
    assert_eq!(ask("roll", throw), json!({ "err": { "code": "stale-revision", "seen": 0, "current": 1 } }));
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_is_answered_with_its_number_and_the_rest_go_on() {
    let input =
        b"nonsense\n\n{\"command\":\"history\",\"arg\":{}}\n{\"command\":\"\xbc\xd7\"}\n{\"command\":\"years\"}";
    let answers = answers(input);
    for (answer, line) in answers.iter().zip(["line 1: ", "line 3: unknown field", "line 4: "]) {
        assert!(answer["err"]["detail"].as_str().unwrap().starts_with(line), "{answer}");
    }
    assert_eq!(answers[3..], [json!({ "ok": [] })]);
}

#[test]
fn lines_may_be_saved_as_windows_saves_them() {
    let text = "\u{feff}{\"command\":\"new_game\",\"args\":{\"players\":[\"甲\",\"乙\"]}}\r\n\r\n";
    for bytes in [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let names: Vec<Value> =
            answers(&bytes).iter().map(|answer| answer["ok"]["players"][0]["name"].clone()).collect();
        assert_eq!(names, ["甲"]);
    }
}
