//! Reading files of one item a line, however an editor or a spreadsheet saved them.

use std::{fs, io, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::de::DeserializeOwned;

/// An item and the line that it came from, counted from 1.
pub struct Line<T> {
    pub number: usize,
    pub item: T,
}

/// Parses each line of `file` (`-` is standard input) that is not empty.
pub fn lines<T, E>(file: &Path, parse: impl Fn(&str) -> Result<T, E>) -> Result<Vec<Line<T>>>
where
    anyhow::Error: From<E>,
{
    let text = decode(&read(file).with_context(|| format!("cannot read {}", file.display()))?);
    let text = text.replace("\r\n", "\n");
    (1..)
        .zip(text.split(['\n', '\r']).map(str::trim))
        .filter(|(_, line)| !line.chars().all(|c| matches!(c, ',' | ';' | '"' | '\u{1a}') || c.is_whitespace()))
        .map(|(number, line)| {
            let item = parse(line).map_err(anyhow::Error::from).with_context(|| format!("line {number}"))?;
            Ok(Line { number, item })
        })
        .collect()
}

/// Reads a file with one JSON object a line, and at least one. All are checked before any is used.
pub fn json_lines<J: DeserializeOwned, T, E>(file: &Path, check: impl Fn(J) -> Result<T, E>) -> Result<Vec<T>>
where
    anyhow::Error: From<E>,
{
    let all = lines::<T, anyhow::Error>(file, |line| Ok(check(json(line)?)?))?;
    ensure!(!all.is_empty(), "{} is empty", file.display());
    Ok(all.into_iter().map(|line| line.item).collect())
}

fn json<T: DeserializeOwned>(line: &str) -> Result<T> {
    ensure!(line.starts_with('{'), "expected a JSON object, all on one line");
    serde_json::from_str(line).map_err(|error| anyhow!(without_line_number(&error)))
}

/// The parser's own line number, always 1, would mislead.
pub fn without_line_number(error: &serde_json::Error) -> String {
    error.to_string().replace(" at line 1 column ", " at column ")
}

/// A line without the quotes that a spreadsheet puts round its cells.
pub fn unquoted(line: &str) -> String {
    line.replace('"', "")
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    if file != Path::new("-") {
        return fs::read(file);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark, if there is one, overrules the guess.
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}
