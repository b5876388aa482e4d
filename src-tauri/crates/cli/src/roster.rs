use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use bobing_app::{
    Error,
    roster::{self, Guest, Line, Roster, RosterChoices, SetAside, Use},
};
use bobing_roster::text::isolate;
use serde_json::json;

use crate::output::Output;

const MOST_DOUBTS_NAMED: usize = 50;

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
    /// Read every sheet that has people
    #[arg(long, conflicts_with = "sheet")]
    all_sheets: bool,
    /// Take these rows in as they are read
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    take: Option<Vec<usize>>,
    /// Take these rows in as several people
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    split: Option<Vec<usize>>,
    /// Set these rows aside
    #[arg(long, value_name = "ROWS", value_delimiter = ',')]
    leave_out: Option<Vec<usize>>,
}

fn read(args: Args) -> Result<Roster> {
    let bytes = if args.file == Path::new("-") { roster::load(io::stdin())? } else { roster::load_file(&args.file)? };
    let mut choices = RosterChoices::default();
    (choices.encoding, choices.separator, choices.sheet) = (args.encoding, args.separator, args.sheet);
    (choices.take, choices.split, choices.leave_out) = (args.take, args.split, args.leave_out);
    choices.all_sheets = Some(args.all_sheets);
    let mut read = roster::read(&bytes, &choices)?;
    if args.name_column.is_some() || args.header_row.or(args.group_column).or(args.table_column).is_some() {
        let mut layout = read.layout.clone();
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
    match read.problem.take() {
        None => Ok(read),
        Some(Error::RosterRow { .. }) => bail!("{}", doubts(&read.lines)),
        Some(problem) => Err(problem.into()),
    }
}

fn doubts(lines: &[Line]) -> String {
    let mut doubted: Vec<_> = lines.iter().filter_map(|line| Some((line, line.doubt?))).collect();
    doubted.sort_by_key(|(line, _)| line.row);
    let mut told = Vec::new();
    for (line, doubt) in doubted.iter().take(MOST_DOUBTS_NAMED) {
        let sheet = line.sheet.as_ref().map(|sheet| format!(" of {sheet:?}")).unwrap_or_default();
        let text: String = line.text().chars().take(40).collect();
        told.push(format!("line {}{sheet} ({text:?}) is not clearly one person: {doubt}", line.row));
    }
    if doubted.len() > told.len() {
        told.push(format!("and {} more", doubted.len() - told.len()));
    }
    told.join("\n") + "\nSettle each with --take, --split or --leave-out"
}

pub fn run(args: Args, output: Output) -> Result<()> {
    let file = args.file.display().to_string();
    let Roster { people, lines, .. } =
        read(args).with_context(|| format!("cannot read {file} (`roster --help` lists ways to say how)"))?;
    let set_aside: Vec<SetAside> = lines.iter().flat_map(Line::set_aside).collect();
    // Beside a person, a running number or a telephone number is not worth a line of the terminal.
    for aside in
        set_aside.iter().filter(|aside| !output.json && matches!(aside.why, Use::Notice | Use::Note | Use::Example))
    {
        eprintln!("set aside, line {}: {:?}", aside.row, aside.text);
    }
    output.print(&json!({ "people": people, "setAside": set_aside }), || {
        let line = |guest: &Guest| {
            let cells = [Some(&guest.name), guest.group.as_ref(), guest.table.as_ref()].into_iter();
            let cells = cells.chain(guest.number.iter().map(Some));
            cells.map(|cell| cell.map_or_else(|| "-".to_owned(), |text| isolate(text))).collect::<Vec<_>>().join("\t")
        };
        people.iter().map(line).chain([format!("{} people", people.len())]).collect::<Vec<_>>().join("\n")
    })
}
