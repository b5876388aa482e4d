//! Documents, backups and recovery. A FILE of `-` is standard input or output.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use bobing_app::{
    App, Error,
    export::{Document, Format, Language},
    keep,
};
use serde_json::json;

use crate::{open_app, output::Output};

#[derive(clap::Args)]
pub struct SettleArgs {
    id: String,
    /// html, xlsx or csv [default: from the file's ending]
    #[arg(long)]
    format: Option<Format>,
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// zh-Hans, zh-Hant or en [default: the system's]
    #[arg(long)]
    language: Option<Language>,
}

fn is_stream(file: &Path) -> bool {
    file == Path::new("-")
}

fn wrote(file: &Path, output: Output) -> Result<()> {
    output.print(&json!({ "file": file.to_string_lossy() }), || format!("Wrote {}", file.display()))
}

pub fn settle(args: SettleArgs, output: Output) -> Result<()> {
    let file = &args.output;
    let format = args.format.or_else(|| file.extension()?.to_str()?.to_lowercase().parse().ok());
    let format = format.context("name the format with --format html, xlsx or csv")?;
    let app = open_app()?;
    let bytes =
        app.export(&Document::Settlement(args.id), format, args.language.unwrap_or_else(Language::of_system))?;
    if is_stream(file) {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    app.save_file(file, &bytes).with_context(|| format!("cannot write {}", file.display()))?;
    wrote(file, output)
}

pub fn backup(file: &Path, output: Output) -> Result<()> {
    let app = open_app()?;
    if is_stream(file) {
        let scratch = tempfile::tempdir()?;
        let copy = scratch.path().join("copy");
        app.back_up_to(&copy)?;
        return Ok(io::copy(&mut File::open(copy)?, &mut io::stdout()).map(drop)?);
    }
    app.back_up_to(file).with_context(|| format!("cannot write {}", file.display()))?;
    wrote(file, output)
}

pub fn merge(file: &Path, output: Output) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let source = if is_stream(file) { scratch.path().join("copy") } else { file.to_owned() };
    if is_stream(file) {
        io::copy(&mut io::stdin(), &mut File::create(&source)?)?;
    }
    let report = open_app()?.merge(&source).with_context(|| format!("cannot merge {}", file.display()))?;
    output.print(&report, || {
        let counts =
            format!("{} added, {} played further, {} already here", report.added, report.extended, report.unchanged);
        let forks =
            report.diverged.iter().map(|id| format!("A game went on differently there; both are kept, theirs as {id}"));
        [counts].into_iter().chain(forks).collect::<Vec<_>>().join("\n")
    })
}

pub fn recover(empty: bool, output: Output) -> Result<()> {
    let dir = bobing_app::data_dir();
    match App::open(&dir).and_then(|app| app.check_history()) {
        Err(Error::Damaged { .. }) => {}
        Err(error) => return Err(error.into()),
        Ok(()) => bail!("the history is not damaged, so it was left as it is"),
    }
    let aside = match keep::recover(&dir, !empty) {
        Err(error @ Error::NoBackup) => bail!("{error}; add --empty to set the file aside and start afresh"),
        recovered => recovered?,
    };
    let games = open_app()?.history(&Default::default())?.total;
    output.print(&json!({ "setAside": aside.to_string_lossy(), "games": games }), || {
        format!("The history now has {games} games. The damaged file is in {}", aside.display())
    })
}
