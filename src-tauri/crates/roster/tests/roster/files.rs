//! What each format adds to a grid: sheets, merged cells and hidden rows.

use bobing_roster::{RosterChoices, RosterError, read};

use crate::{account, listed, workbook::*};

#[test]
fn a_hidden_row_is_a_doubt_in_every_format() {
    let row = |attribute: &str, name: &str| {
        format!(
            "<table:table-row {attribute}><table:table-cell><text:p>{name}</text:p></table:table-cell></table:table-row>"
        )
    };
    let hiding = record(0x208, &[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x20, 0, 0, 0]);
    let files = [
        xlsx(&[("S", format!(r#"<sheetData><row>{}</row><row hidden="1">{}</row></sheetData>"#, cell("Ana"), cell("Ben")))], ""),
        ods(&(row("", "Ana") + &row(r#"table:visibility="filter""#, "Ben"))),
        xls(&["Ana", "Ben"], &[hiding, string_cell(0, 0, 0), string_cell(1, 0, 1)].concat()),
        b"<table><tr><td>Ana<tr style='display: none'><td>Ben</table>".to_vec(),
        br#"<Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet"><Worksheet ss:Name="S"><Row><Cell><Data>Ana</Data>
            <Comment><Data>Cy</Data></Comment></Cell></Row><Row ss:Hidden="1"><Cell><Data>Ben</Data></Cell></Row></Worksheet></Workbook>"#
            .to_vec(),
    ];
    for file in files {
        assert_eq!(account(file), "Ana|Hidden(Ben)");
    }
}

#[test]
fn a_web_page_is_read_as_browsers_show_it() {
    let page = "<HTML><script>if (a < b) c = '<td>';</script><TABLE border=1><TR><TD colspan=2>名单<TR><TH>桌号<TH>姓名
        <TR><TD rowspan=2>1<TD>Jos&eacute;&nbsp;Uno<TR><TD><b>陈</b>一<br>林二<TR><TD>2<TD>&#40644;三</TABLE>";
    assert_eq!(account(page), "José Uno@1|陈一@1|林二@1|黄三@2");
}

#[test]
fn a_file_that_stops_short_or_has_a_password_says_so() {
    let refusal = |bytes: &[u8]| read(bytes, &Default::default()).unwrap_err();
    assert_eq!(refusal(&archive(&[("content.xml", "<table:table><table:table-row>")])), RosterError::NotARoster);
    assert_eq!(refusal(&compound_file("EncryptedPackage", b"secret")), RosterError::Password);
}

#[test]
fn sheets_that_all_have_people_are_chosen_from_or_read_together() {
    let sheets =
        [("奖品", "状元\t电视"), ("财务部", "姓名\n陈一"), ("模板", "姓名\t部门"), ("研发部", "姓名\t桌号\n林二\t3")];
    let book = xlsx(&sheets.map(|(name, table)| (name, sheet(table))), "");
    let mut choices = RosterChoices::default();
    assert_eq!(read(&book, &choices).unwrap().problem, Some(RosterError::Sheets { names: "财务部, 研发部".into() }));
    choices.sheet = Some("研发部".into());
    assert_eq!(listed(&read(&book, &choices).unwrap().people), "林二@3");
    choices.all_sheets = Some(true);
    assert_eq!(listed(&read(&book, &choices).unwrap().people), "陈一/财务部|林二/研发部@3");
}

#[test]
fn text_is_decoded_by_one_guess_or_by_choice() {
    let list = "陈一\r\n林小二\r\n黄三\r\n欧阳四喆";
    assert_eq!(account(encoding_rs::GBK.encode(list).0), "陈一|林小二|黄三|欧阳四喆");
    assert_eq!(account(encoding_rs::WINDOWS_1252.encode("Name\nJosé Uno").0), "José Uno");
    let unmarked: Vec<u8> = list.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(account([&[0xfe, 0xff], &unmarked[..]].concat()), "陈一|林小二|黄三|欧阳四喆");

    let mut choices = RosterChoices::default();
    assert_eq!(read(&unmarked, &choices).unwrap().problem, Some(RosterError::Encoding));
    choices.encoding = Some("utf-16be".into());
    assert_eq!(read(&unmarked, &choices).unwrap().people.len(), 4);
    choices.encoding = Some("utf-8".into());
    let lost = read("姓名\n陈\u{fffd}\n林二".as_bytes(), &choices).unwrap();
    assert_eq!(lost.problem, Some(RosterError::Row { row: 2, text: "陈\u{fffd}".into() }));
}
