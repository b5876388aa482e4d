//! `call`: the app's own table of commands, for other programs.

use std::{
    io::{self, BufRead, BufReader, Write},
    sync::Arc,
};

use anyhow::{Context, Result, ensure};
use bobing_app::{App, Error, Follower, Session, commands};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(after_help = list_of_commands())]
pub struct Args {
    /// Its name, or - to answer each {"command", "args"} line of standard input with {"ok"} or {"err"}
    command: String,
    /// Its arguments as one object [default: {}]
    #[arg(value_name = "JSON")]
    arguments: Option<String>,
}

/// A misspelt `args` would silently run the command without them, so no field is ignored.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    command: String,
    args: Option<Value>,
}

struct Warnings;

impl Follower for Warnings {
    fn opened(&self, app: &Arc<App>) {
        crate::warn_of_failed_backups(app);
    }
}

impl Request {
    fn run(self, session: &Session) -> bobing_app::Result<Value> {
        let unknown = || {
            Error::bad_request(format!(
                "{:?} is not a command that runs without a window; `call --help` lists those",
                self.command
            ))
        };
        commands::find(&self.command).ok_or_else(unknown)?.run(session, &self.args.unwrap_or_else(|| json!({})))
    }
}

fn list_of_commands() -> String {
    let lines = commands::BY_FEATURE.iter().map(|(feature, commands)| {
        let names: Vec<&str> = commands.iter().map(|command| command.name).collect();
        format!("\n  {feature}: {}", names.join(", "))
    });
    format!("Commands:{}", lines.collect::<String>())
}

pub fn run(Args { command, arguments }: Args) -> Result<()> {
    let session = Session::new(bobing_app::data_dir(), Warnings);
    if command == "-" {
        ensure!(arguments.is_none(), "with -, the arguments come on standard input too");
        return answer_lines(&session);
    }
    let args = arguments.as_deref().map(serde_json::from_str).transpose().context("the arguments are not JSON")?;
    let result = Request { command, args }.run(&session).map_err(with_code)?;
    Ok(writeln!(io::stdout(), "{result}")?)
}

fn with_code(error: Error) -> anyhow::Error {
    let code = json!(error)["code"].as_str().unwrap_or_default().to_owned();
    anyhow::Error::new(error).context(code)
}

/// Each line is answered before the next is read, so a program can hold a conversation.
fn answer_lines(session: &Session) -> Result<()> {
    let input = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(io::stdin());
    for (number, line) in (1_u64..).zip(BufReader::new(input).split(b'\n')) {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let request = serde_json::from_slice::<Request>(&line).map_err(|error| {
            Error::bad_request(format!("line {number}: {}", crate::input::without_line_number(&error)))
        });
        let answer = match request.and_then(|request| request.run(session)) {
            Ok(result) => json!({ "ok": result }),
            Err(error) => json!({ "err": error }),
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}
