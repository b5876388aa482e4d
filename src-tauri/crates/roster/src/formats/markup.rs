//! XML and HTML as a stream of tags and text, as a tree of either would take many times the file's size.

use std::io::BufRead;

use quick_xml::{
    Reader,
    escape::{resolve_xml_entity, unescape},
    events::{BytesStart, Event},
};

use super::damaged;
use crate::{Result, RosterError};

const MAX_DEPTH: usize = 1000;

pub(super) enum Piece<'a> {
    Open(Tag<'a>),
    /// A tag's name, without its namespace.
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Tag<'a>(&'a BytesStart<'a>);

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.0.local_name().into_inner()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.html_attributes();
        let mut attributes = attributes.with_checks(false).map_while(|attribute| attribute.ok());
        let found = attributes.find(|attribute| attribute.key.local_name().into_inner().eq_ignore_ascii_case(name))?;
        Some(unescape(&found.value).map_or_else(|_| found.value.to_string(), String::from))
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.attribute(name)?.trim().parse::<u32>().ok().map(|number| number as usize)
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.attribute(name).as_deref(), Some("1" | "true"))
    }
}

/// Refuses a document that stops short, as its last people would be lost.
pub(super) fn walk_xml(source: impl BufRead, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<()> {
    let mut depth = 0_usize;
    walk_html(source, |piece| {
        match piece {
            Piece::Open(_) if depth == MAX_DEPTH => return Err(RosterError::NotARoster),
            Piece::Open(_) => depth += 1,
            Piece::Close(_) => depth = depth.saturating_sub(1),
            Piece::Text(_) => {}
        }
        visit(piece)
    })?;
    if depth == 0 { Ok(()) } else { Err(RosterError::NotARoster) }
}

/// Tags need not be closed.
pub(super) fn walk_html(source: impl BufRead, mut visit: impl FnMut(Piece) -> Result<()>) -> Result<()> {
    let mut reader = Reader::from_reader(source);
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => visit(Piece::Open(Tag(&tag)))?,
            Event::Empty(tag) => {
                visit(Piece::Open(Tag(&tag)))?;
                visit(Piece::Close(tag.local_name().into_inner()))?;
            }
            Event::End(tag) => visit(Piece::Close(tag.local_name().into_inner()))?,
            Event::Text(text) => visit(Piece::Text(&text))?,
            Event::CData(text) => visit(Piece::Text(&text))?,
            Event::GeneralRef(name) => {
                let numbered = name.resolve_char_ref().ok().flatten().map(String::from);
                visit(Piece::Text(&numbered.unwrap_or_else(|| entity(&name))))?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The entities that names have. Any other is marked as lost, so that a name with it is doubted.
fn entity(name: &str) -> String {
    const ACCENTS: [(&str, char); 7] = [
        ("grave", '\u{300}'),
        ("acute", '\u{301}'),
        ("circ", '\u{302}'),
        ("tilde", '\u{303}'),
        ("uml", '\u{308}'),
        ("ring", '\u{30a}'),
        ("cedil", '\u{327}'),
    ];
    let accented = name.split_at_checked(1).and_then(|(letter, accent)| {
        ACCENTS.iter().find(|(known, _)| *known == accent).map(|(_, mark)| format!("{letter}{mark}"))
    });
    let other = match name {
        "nbsp" | "ensp" | "emsp" => " ",
        "middot" | "bull" => "·",
        "rsquo" => "’",
        "ndash" | "mdash" => "–",
        _ => resolve_xml_entity(name).unwrap_or("\u{fffd}"),
    };
    accented.unwrap_or_else(|| other.to_owned())
}
