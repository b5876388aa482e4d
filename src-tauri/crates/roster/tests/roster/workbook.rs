//! The smallest workbooks that Excel and LibreOffice would open.

use std::io::{Cursor, Write};

pub fn archive(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is its name and what is within its `worksheet` element.
pub fn xlsx(sheets: &[(&str, String)], shared_strings: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut related, mut files) = (String::new(), String::new(), Vec::new());
    for (id, (name, sheet)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" r:id="s{id}"/>"#);
        related += &format!(r#"<Relationship Id="s{id}" Type="{KINDS}/worksheet" Target="worksheets/{id}.xml"/>"#);
        files.push((format!("xl/worksheets/{id}.xml"), format!("<worksheet>{sheet}</worksheet>")));
    }
    let root = format!(r#"<Relationship Id="b" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    files.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!("<workbook><sheets>{listed}</sheets></workbook>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{related}</Relationships>")),
        ("xl/sharedStrings.xml".into(), format!("<sst>{shared_strings}</sst>")),
    ]);
    archive(&files)
}

pub fn cell(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{}</t></is></c>"#, text.replace('&', "&amp;"))
}

/// From lines with tabs between their cells.
pub fn sheet(table: &str) -> String {
    let rows = table.lines().map(|line| format!("<row>{}</row>", line.split('\t').map(cell).collect::<String>()));
    format!("<sheetData>{}</sheetData>", rows.collect::<String>())
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!(r#"<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>"#);
    archive(&[("content.xml", content)])
}

pub fn compound_file(stream: &str, bytes: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream(stream).unwrap().write_all(bytes).unwrap();
    file.into_inner().into_inner()
}

pub fn record(kind: u16, data: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
}

/// A cell of an xls that holds one of its shared strings.
pub fn string_cell(row: u16, column: u16, string: u8) -> Vec<u8> {
    record(0xfd, &[&row.to_le_bytes()[..], &column.to_le_bytes(), &[0, 0, string, 0, 0, 0]].concat())
}

/// One sheet of these records, over shared strings in ASCII.
pub fn xls(strings: &[&str], records: &[u8]) -> Vec<u8> {
    let beginning = |kind| record(0x809, &[0, 6, kind, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let counted =
        strings.iter().flat_map(|text| [&(text.len() as u16).to_le_bytes()[..], &[0], text.as_bytes()].concat());
    let strings = record(0xfc, &[0; 8].into_iter().chain(counted).collect::<Vec<u8>>());
    let globals = |sheet_at: u32| {
        let sheet = record(0x85, &[&sheet_at.to_le_bytes()[..], &[0, 0, 1, 0, b'S']].concat());
        [beginning(5), sheet, strings.clone(), record(0x0a, &[])].concat()
    };
    let stream = [globals(globals(0).len() as u32), beginning(0x10), records.to_vec(), record(0x0a, &[])];
    compound_file("Workbook", &stream.concat())
}
