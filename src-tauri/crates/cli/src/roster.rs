use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use bobing_app::roster::{self, Guest, RosterChoices};
use serde_json::json;

use crate::output::Output;

/// The options correct what would be detected. Rows and columns count from 1, and 0 means none.
#[derive(clap::Args)]
pub struct Args {
    /// xlsx, xls, ods, csv or txt
    file: PathBuf,
    /// Such as utf-8, gbk or big5
    #[arg(long)]
    encoding: Option<String>,
    /// One character, or "" for a plain list of names
    #[arg(long)]
    separator: Option<String>,
    #[arg(long)]
    sheet: Option<String>,
    #[arg(long, value_name = "ROW")]
    header_row: Option<usize>,
    #[arg(long, value_name = "COLUMN", value_parser = clap::value_parser!(u16).range(1..))]
    name_column: Option<u16>,
    #[arg(long, value_name = "COLUMN")]
    group_column: Option<usize>,
    #[arg(long, value_name = "COLUMN")]
    table_column: Option<usize>,
}

fn people(args: Args) -> bobing_app::Result<Vec<Guest>> {
    let bytes = if args.file == Path::new("-") { roster::load(io::stdin())? } else { roster::load_file(&args.file)? };
    let mut choices = RosterChoices::default();
    (choices.encoding, choices.separator, choices.sheet) = (args.encoding, args.separator, args.sheet);
    let mut read = roster::read(&bytes, &choices)?;
    if args.name_column.is_some() || args.header_row.or(args.group_column).or(args.table_column).is_some() {
        let mut layout = read.layout;
        for (place, given) in [
            (&mut layout.header, args.header_row),
            (&mut layout.group, args.group_column),
            (&mut layout.table, args.table_column),
        ] {
            *place = given.map_or(*place, |number| number.checked_sub(1));
        }
        layout.name = args.name_column.map_or(layout.name, |number| usize::from(number) - 1);
        choices.layout = Some(layout);
        read = roster::read(&bytes, &choices)?;
    }
    read.problem.map_or(Ok(read.people), Err)
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let file = args.file.display().to_string();
    let people = people(args).with_context(|| format!("cannot read {file} (`roster --help` lists ways to say how)"))?;
    output.print(&json!({ "people": people }), || {
        let line = |guest: &Guest| {
            [Some(&guest.name), guest.group.as_ref(), guest.table.as_ref()]
                .map(|cell| cell.map_or_else(|| "-".to_owned(), |text| bobing_roster::text::isolate(text)))
                .join("\t")
        };
        people.iter().map(line).chain([format!("{} people", people.len())]).collect::<Vec<_>>().join("\n")
    })
}
