//! Files in the manner of organisers' own, read to the end: with their doubts settled, nobody is lost or invented.

use std::{fs, path::Path};

use bobing_roster::{RosterChoices, pasted_names, read};

use crate::{account, listed};

fn sample(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../tests/rosters/organisers").join(file)).unwrap()
}

fn split(bytes: impl AsRef<[u8]>, rows: &[usize]) -> String {
    let mut choices = RosterChoices::default();
    choices.split = Some(rows.to_vec());
    listed(&read(bytes.as_ref(), &choices).unwrap().people)
}

#[test]
fn a_branch_or_a_faculty_is_a_group() {
    assert_eq!(
        account(sample("branches-utf16.txt")),
        "SANTOS, MARIA C./Binondo@1#100|TAN, JERICHO L./Makati@1#101|GO, KIMBERLY/Binondo@1#102|\
         PEÑA, PAOLO/Makati@2#103|UY, MA. THERESA/Binondo@2#104|CHUA, WILSON JR./Makati@2#105"
    );
    assert_eq!(account("姓名,就讀系所\n陳一,化學系"), "陳一/化學系");
    assert_eq!(account("Name,Branch,Department\nAna,Makati,Sales"), "Ana/Sales");
    assert_eq!(account("Name,Will you leave from the branch\nAna,Yes"), "Ana");
}

#[test]
fn a_label_or_a_tick_that_touches_a_name_is_no_part_of_it() {
    assert_eq!(
        account(sample("wechat-departments.txt")),
        "陈志强/研发部|林雅婷/市场部|黄伟杰/财务部|吴淑芬/行政部|Remark(郑晓东/研发部)|王丽娜/市场部|洪建国/财务部"
    );
    assert_eq!(account(sample("line-raised-hand.txt")), "陳怡君|Remark(林志豪)|黃淑惠|張家瑋|李佩珊|王俊傑");
    assert_eq!(account("1. 财务王芳\n2. 3号桌欧阳四喆\n3. Ana🙋🏻‍♀️\n4. Amy🌸"), "王芳/财务|欧阳四喆@3号桌|Ana|Amy🌸");
    assert_eq!(account("销售部华南区\n陈一\n林二\n有事请找行政部王芳"), "陈一/销售部华南区|林二/销售部华南区");
}

#[test]
fn whoever_heads_a_table_sits_at_it_once() {
    let tables = [
        ("第一桌", "陈志强 林雅婷 黄伟杰 吴淑芬 郑晓东 王丽娜"),
        ("第二桌", "洪建国 许文静 苏明辉 叶佳慧 蔡永康 庄小燕"),
        ("第三桌", "曾庆华 杨帆 李娜 张磊 柯俊雄 邱美玲"),
    ];
    let seated = tables.iter().flat_map(|(table, names)| names.split(' ').map(move |name| format!("{name}@{table}")));
    assert_eq!(account(sample("table-captains.xlsx")), seated.collect::<Vec<_>>().join("|"));
    for (text, people) in [
        ("桌号,桌长,成员\n1,陈一,陈一、林二\n2,黄三,黄三川、吴四", "陈一@1|林二@1|黄三@2|黄三川@2|吴四@2"),
        ("桌号,桌长,成员\n1,陈一,林二\n1,陈一,黄三", "陈一@1|林二@1|黄三@1"),
        ("Table,Captain,Seat 1,Seat 2\n1,Ana,Ben,Cy", "Ana@1|Ben@1|Cy@1"),
        ("桌号,成员,桌长\n1,陈一,是\n1,林二,", "陈一@1|林二@1"),
        ("姓名,组长\n陈一,林二", "陈一"),
    ] {
        assert_eq!(account(text), people, "{text}");
    }
}

#[test]
fn households_and_named_tables_keep_their_people() {
    assert_eq!(
        account(sample("households.txt")),
        "大伯/大伯家|大伯母/大伯家|志强/大伯家|雅婷/大伯家|二姑/二姑家|二姑丈/二姑家|小燕/二姑家|\
         爸爸/我们家|妈妈/我们家|我/我们家|阿嬷"
    );
    let tables = account(sample("named-tables.txt"));
    assert!(tables.contains("Go@Table 2 (near stage)|Kevin Ong@Kids' Table|Angelica Sy@Kids' Table|"), "{tables}");
    assert_eq!(account("Table 1\nAna\nExtra Kids Table\nBen"), "Ana@Table 1|Unexplained()|Ben@Table 1");
}

#[test]
fn a_companion_who_is_counted_and_named_comes_once() {
    assert_eq!(
        split(sample("named-companions.csv"), &[3, 6]),
        "陈志强/化学系|林雅婷/外文系|高翔/外文系|黄伟杰/化学系|吴淑芬/外文系|郑晓东/化学系|何静/化学系|王丽娜/外文系|\
         洪建国/化学系|许文静/外文系"
    );
    assert_eq!(split("姓名,家属姓名,家属人数\n陈一,林二、黄三,3", &[2]), "陈一|林二|黄三|陈一 +1");
    assert_eq!(split("姓名,配偶姓名,子女人数\n陈一,林二,1", &[2]), "陈一|林二|陈一 +1");
    assert_eq!(split("姓名,携带家属\n陈一,是的", &[2]), "陈一|陈一 +1");
}

#[test]
fn a_family_is_pasted_as_it_was_written() {
    let (wide, long) = ("W".repeat(40), "司马相如".repeat(10));
    let names = [
        "María de los Ángeles Tan-Villanueva Sr.",
        "陳喆堃玥",
        "José",
        "欧阳长安（厦门分公司研发中心第三小组）",
        "Bartholomew Featherstonehaugh-Lim",
        "阿嬷",
        "Auntie Siew Ling from Penang",
        "陈一",
        "陈一",
        &wide,
        &long,
    ];
    let pasted = pasted_names(&names.join("\n")).unwrap();
    assert_eq!(pasted.names, names);
    assert_eq!(pasted.left_out, [""; 0]);

    let pasted = pasted_names("Tan Family\nAna\nGreetings from Manila\nBen").unwrap();
    assert_eq!(pasted.names, ["Ana", "Ben"]);
    assert_eq!(pasted.left_out, ["Tan Family", "Greetings from Manila"]);
}
