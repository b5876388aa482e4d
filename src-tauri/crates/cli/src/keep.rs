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
    keep::{self, AutomaticBackup, BackupReason},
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

/// The usual wording says that something was not saved, and nothing may have been tried yet.
pub fn in_short(refusal: &Error) -> String {
    match refusal {
        Error::DiskFull => "the disk is full".to_owned(),
        Error::ReadOnly => "it may not be written to".to_owned(),
        other => other.to_string(),
    }
}

pub fn backups(output: Output) -> Result<()> {
    let backups = keep::automatic_backups(&bobing_app::data_dir());
    let line = |backup: &AutomaticBackup| match backup.reason {
        BackupReason::BeforeUpgrade => format!("{}  (before an upgrade)", backup.name),
        BackupReason::BeforeRestore => format!("{}  (replaced by a restore)", backup.name),
        _ => backup.name.clone(),
    };
    output.print(&json!({ "backups": backups }), || {
        if backups.is_empty() {
            return "There are no automatic backups yet".to_owned();
        }
        backups.iter().map(line).collect::<Vec<_>>().join("\n")
    })
}

pub fn restore(wanted: &str, output: Output) -> Result<()> {
    let dir = bobing_app::data_dir();
    let number = wanted.parse::<u64>().ok().map(|number| format!("{number:06}_"));
    let is_wanted = |name: &String| name == wanted || number.as_ref().is_some_and(|number| name.starts_with(number));
    let name = keep::automatic_backups(&dir).into_iter().map(|backup| backup.name).find(is_wanted);
    let name = name.with_context(|| format!("there is no backup {wanted:?}; `bobing-cli backups` lists them"))?;
    let restored = keep::restore_backup(&dir, &name).with_context(|| format!("cannot restore {name}"))?;
    let games = open_app()?.history(&Default::default())?.total;
    output.print(&json!({ "keptAs": restored.kept_as, "setAside": restored.set_aside, "games": games }), || {
        let before = match (&restored.kept_as, &restored.set_aside) {
            (Some(kept), _) => format!(" To take this back: bobing-cli restore {kept}"),
            (_, Some(folder)) => format!(" The file that could not be read is in {folder}"),
            _ => String::new(),
        };
        format!("The history now has {games} games.{before}")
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
        let was_missing = aside.read_dir().is_ok_and(|mut files| files.next().is_none());
        let before = if was_missing { String::new() } else { format!(" The damaged file is in {}", aside.display()) };
        format!("The history now has {games} games.{before}")
    })
}
