//! Zipped workbooks, measured before any library lays them out.

use std::{
    io::{self, BufRead, BufReader, Cursor, Read, Write},
    ops::Range,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{Sheet, damaged, ods, xlsx};
use crate::{
    Result, RosterError,
    grid::{Budget, MAX_CELLS},
};

const MAX_UNPACKED_MEGABYTES: u64 = 100;
/// A single tag or text is held whole, and copied on its way.
const MAX_RUN_MEGABYTES: usize = 4;
/// Enough to hold the extent that a sheet states.
const HEAD_BYTES: u64 = 4096;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    parts: Vec<Part>,
    /// What may still be unpacked for sheets, as several of them can point at one part.
    room: u64,
}

#[derive(Default)]
struct Part {
    /// In lower case, with forward slashes.
    name: String,
    bytes: u64,
    tags: usize,
    /// Bytes since the last tag began, and the most that there have been.
    run: usize,
    longest_run: usize,
    false_extent: Option<Range<usize>>,
}

impl Write for Part {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let tags = bytes.iter().filter(|&&byte| byte == b'<').count();
        self.run = if tags == 0 { self.run + bytes.len() } else { 0 };
        self.longest_run = self.longest_run.max(self.run);
        self.tags += tags;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Part {
    fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    fn is_large_style(&self) -> bool {
        self.bytes > 40_000 && ["styles.", "theme"].iter().any(|name| self.file_name().starts_with(name))
    }

    /// calamine keeps all that is in some parts, at some dozens of bytes for each tag or record.
    fn check(&self, budget: &mut Budget) -> Result<()> {
        let is_binary = self.name.ends_with(".bin");
        let items = if is_binary { self.bytes as usize / 6 } else { self.tags };
        let is_strings = self.file_name().starts_with("sharedstrings");
        let is_index = self.file_name().starts_with("workbook") || self.name.ends_with(".rels");
        if is_strings && items > 4 * MAX_CELLS || is_index && items > MAX_CELLS / 4 {
            return Err(RosterError::TooManyCells { max: MAX_CELLS });
        }
        if self.name.ends_with(".xml") && self.longest_run > MAX_RUN_MEGABYTES * 1_000_000 {
            return Err(RosterError::TooMuchText { megabytes: MAX_RUN_MEGABYTES });
        }
        // The markup around a string takes about as much as is allowed for here.
        let text = (self.bytes as usize).saturating_sub(8 * items);
        if is_strings || is_index { budget.spend_text(text) } else { Ok(()) }
    }
}

pub(super) fn sheets(bytes: &[u8], budget: &mut Budget) -> Result<Vec<Sheet>> {
    let mut archive = Archive::measure(bytes)?;
    if archive.has("content.xml") {
        return ods::sheets(archive.part("content.xml")?, budget);
    }
    let mended = archive.mended()?;
    xlsx::sheets(mended.as_deref().unwrap_or(bytes), &mut archive, budget)
}

fn too_large() -> RosterError {
    RosterError::WorkbookTooLarge { megabytes: MAX_UNPACKED_MEGABYTES }
}

impl<'a> Archive<'a> {
    /// Counts what really comes out, as the sizes that an archive states may be false.
    fn measure(bytes: &'a [u8]) -> Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let (mut parts, mut room) = (Vec::new(), MAX_UNPACKED_MEGABYTES * 1_000_000);
        for index in 0..zip.len() {
            let mut file = zip.by_index(index).map_err(damaged)?;
            let name = String::from_utf8_lossy(file.name_raw()).to_lowercase().replace('\\', "/");
            let mut head = Vec::new();
            file.by_ref().take(HEAD_BYTES).read_to_end(&mut head).map_err(damaged)?;
            let false_extent = false_extent(&head).filter(|_| name.contains("worksheets/"));
            let mut part = Part { name, false_extent, ..Part::default() };
            part.bytes = io::copy(&mut head.chain(file).take(room + 1), &mut part).map_err(damaged)?;
            room = room.checked_sub(part.bytes).ok_or_else(too_large)?;
            parts.push(part);
        }
        let held = &mut Budget::new();
        parts.iter().try_for_each(|part| part.check(held))?;
        Ok(Self { zip, parts, room: MAX_UNPACKED_MEGABYTES * 1_000_000 })
    }

    fn position(&self, path: &str) -> Option<usize> {
        let path = path.trim_start_matches(['/', '.']).to_lowercase().replace('\\', "/");
        let in_folder = format!("/{path}");
        let first = |fits: &dyn Fn(&str) -> bool| self.parts.iter().position(|part| fits(&part.name));
        first(&|name| name == path).or_else(|| first(&|name| name.ends_with(&in_folder)))
    }

    pub fn has(&self, path: &str) -> bool {
        self.position(path).is_some()
    }

    /// The part whose name is `path`, or ends with it.
    pub fn part(&mut self, path: &str) -> Result<impl BufRead> {
        let index = self.position(path).ok_or(RosterError::NotARoster)?;
        self.room = self.room.checked_sub(self.parts[index].bytes).ok_or_else(too_large)?;
        Ok(BufReader::with_capacity(1 << 16, self.zip.by_index(index).map_err(damaged)?))
    }

    /// A copy that calamine can take, or `None` if it can take the original. It holds each style at many times its
    /// size, though they only tell dates from numbers, and it refuses a sheet that misstates its extent.
    fn mended(&mut self) -> Result<Option<Vec<u8>>> {
        if !self.parts.iter().any(|part| part.is_large_style() || part.false_extent.is_some()) {
            return Ok(None);
        }
        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for (index, part) in self.parts.iter().enumerate().filter(|(_, part)| !part.is_large_style()) {
            let Some(extent) = &part.false_extent else {
                copy.raw_copy_file(self.zip.by_index_raw(index).map_err(damaged)?).map_err(damaged)?;
                continue;
            };
            let mut sheet = self.zip.by_index(index).map_err(damaged)?;
            let mut head = vec![0; extent.end];
            sheet.read_exact(&mut head).map_err(damaged)?;
            head.splice(extent.clone(), *b"A1");
            copy.start_file(&part.name, SimpleFileOptions::default().compression_level(Some(1))).map_err(damaged)?;
            io::copy(&mut head.chain(sheet), &mut copy).map_err(damaged)?;
        }
        Ok(Some(copy.finish().map_err(damaged)?.into_inner()))
    }
}

/// Where the start of a sheet gives an extent such as `A0:B4`, as some exporters do.
fn false_extent(head: &[u8]) -> Option<Range<usize>> {
    const BEFORE: &[u8] = b"dimension ref=\"";
    let start = head.windows(BEFORE.len()).position(|window| window == BEFORE)? + BEFORE.len();
    let extent = head[start..].split(|&byte| byte == b'"').next()?;
    let is_true = String::from_utf8_lossy(extent)
        .split(':')
        .map(xlsx::position)
        .collect::<Option<Vec<_>>>()
        .is_some_and(|corners| corners.is_sorted());
    (!is_true).then_some(start..start + extent.len())
}
