use std::{fs, io::Write, path::Path};

use bobing_app::{
    Error,
    roster::{self, Guest},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

fn read_with(bytes: &[u8], choices: Value) -> Result<Vec<Guest>, Error> {
    let roster = roster::read(bytes, &serde_json::from_value(choices).unwrap())?;
    roster.problem.map_or(Ok(roster.people), Err)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Guest>, Error> {
    read_with(bytes.as_ref(), json!({}))
}

fn names(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).unwrap().into_iter().map(|guest| guest.name).collect()
}

fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Where a sample says `ask`, a row is in doubt, or else the people are those under `or`.
#[test]
fn every_sample_reads_as_expected() {
    for folder in ["rosters", "rosters/hard"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests").join(folder);
        let expected: serde_json::Map<String, Value> =
            serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
        let files = fs::read_dir(&folder).unwrap().filter(|entry| entry.as_ref().unwrap().path().is_file());
        assert_eq!(expected.len() + 1, files.count());
        for (file, expected) in expected {
            let seated = |guest: Guest| json!({ "name": guest.name, "group": guest.group, "table": guest.table });
            match read(fs::read(folder.join(&file)).unwrap()) {
                Ok(people) => {
                    let people: Value = people.into_iter().map(seated).collect();
                    assert_eq!(&people, expected.get("or").unwrap_or(&expected), "{file}");
                }
                Err(error) => {
                    assert!(
                        matches!(error, Error::RosterRow { .. }) && expected.get("ask").is_some(),
                        "{file}: {error}"
                    );
                }
            }
        }
    }
}

#[test]
fn lists_without_headings_are_read_where_they_are_clear() {
    assert_eq!(names("中秋博饼名单\n陈　一\n\nAna Cinco\n共2人"), ["陈一", "Ana Cinco"]);
    assert_eq!(names("1,陈一\n2,林小二"), ["陈一", "林小二"]);
    assert_eq!(names("姓名 部门\n陈一  财务部"), ["陈一"]);
    assert_eq!(
        names(encoding_rs::GBK.encode("陈一\r\n林小二\r\n黄三\r\n欧阳四喆").0),
        ["陈一", "林小二", "黄三", "欧阳四喆"]
    );
    assert_eq!(names(encoding_rs::WINDOWS_1252.encode("Name\nJosé Uno").0), ["José Uno"]);
}

#[test]
fn what_is_unclear_is_named_and_can_be_settled() {
    let cases = [
        ("陈一,财务部\n林小二,研发部", "roster-headings"),
        ("Name,Your name\nAna,Ben", "roster-columns"),
        ("Name,Team\nTan, Dos,Alumni", "roster-row"),
        ("姓名,部门\n陈一,财务部\n,研发部", "roster-row"),
        ("姓名,桌号\n\"陈一,1\n林小二,2", "roster-row"),
        ("姓名,桌号\n陈一,#N/A", "roster-row"),
        ("1. 陈一\n我晚点到\n2. 林小二", "roster-row"),
        ("姓名\n陈\u{fffd}", "roster-encoding"),
        ("姓名,部门\n", "roster-empty"),
        ("<html><table>", "not-a-roster"),
    ];
    for (text, code) in cases {
        assert_eq!(json!(read(text))["Err"]["code"], code, "{text}");
    }
    let settled = read_with(cases[0].0.as_bytes(), json!({ "layout": { "name": 0, "group": 1 } })).unwrap();
    assert_eq!(settled[1].group.as_deref(), Some("研发部"));
}

#[test]
fn the_limits_hold() {
    assert_eq!(names("陈一\n".repeat(12_000)).len(), 12_000);
    assert_eq!(read("陈一\n".repeat(12_001)), Err(Error::TooManyPeople { max: 12_000 }));
    assert_eq!(roster::load(std::io::repeat(b'a')), Err(Error::FileTooLarge { megabytes: 20 }));
    assert_eq!(
        read(archive(&[("xl/workbook.xml", &vec![b' '; 100_000_001])])),
        Err(Error::WorkbookTooLarge { megabytes: 100 })
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(815), failure_persistence: None, cases: 128, ..Default::default() })]

    #[test]
    fn a_saved_table_reads_back_in_any_order_separator_and_encoding(
        people in prop::collection::vec(("[陳林黃王]{2,4}|[A-Z][a-z]{2,6}(,? [A-Z]'?[a-z]{2})", "[財務研發]{2}部", 1..99_u8), 1..20),
        order in Just([0, 1, 2]).prop_shuffle(),
        separator in prop::sample::select(&b",;\t"[..]),
        encoding in prop::sample::select(&["utf-8", "gbk", "big5"][..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        let rows = people.iter().map(|(name, group, table)| [name.clone(), group.clone(), table.to_string()]);
        for row in [["姓名", "部門", "桌號"].map(String::from)].into_iter().chain(rows) {
            writer.write_record(order.map(|column: usize| &row[column])).unwrap();
        }
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let bytes = encoding_rs::Encoding::for_label(encoding.as_bytes()).unwrap().encode(&text).0;
        let expected: Vec<Value> = people.iter().map(|(name, group, table)| json!({ "name": name, "group": group, "table": table.to_string() })).collect();
        prop_assert_eq!(json!(read(bytes)), json!({ "Ok": expected }));
    }

    #[test]
    fn any_bytes_give_people_or_a_reason(
        start in prop::sample::select(vec![&b""[..], b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\xff\xfe", "姓名,桌\n".as_bytes()]),
        rest in prop::collection::vec(any::<u8>(), 0..300),
    ) {
        if let Ok(people) = read([start, &rest].concat()) {
            prop_assert!(!people.is_empty() && people.iter().all(|guest| !guest.name.trim().is_empty()));
        }
    }
}
