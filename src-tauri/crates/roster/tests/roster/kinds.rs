//! Each kind of roster, with the people that it holds.

use bobing_roster::{RosterChoices, Use, pasted_names, read};

use crate::{account, listed};

fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(account(text), *expected, "{text}");
    }
}

#[test]
fn names_of_any_kind_raise_no_doubt() {
    let names = "甲|阿嬷|三叔公|豆豆|王中秋|李建科|周三川|刘一家|陈金带|乌云其木格|陈 一舟|张伟（大）|陈一 Amy|阿依古丽·买买提|Guest 100|\
                 Will Smith|An Do|Tan, Dos|Raj s/o Kumar|Ben Dos, Jr.|Jean-Luc de la Cruz|Robert (Bob) Lee|김민준|محمد";
    let each = |line: fn(usize, &str) -> String| {
        names.split('|').enumerate().map(|(n, name)| line(n + 1, name)).collect::<String>()
    };
    assert_eq!(account(each(|_, name| format!("{name}\n"))), names);
    assert_eq!(account(each(|n, name| format!("{n}. {name}\n"))), names);
    assert_eq!(account("序号\t姓名\n".to_owned() + &each(|n, name| format!("{n}\t{name}\n"))), names);
    check(&[("姓名\n山田 太郎\n王芳(财务)\n<b>Ana</b>", "山田 太郎|王芳(财务)|<b>Ana</b>")]);
}

#[test]
fn headings_are_known_however_they_are_asked() {
    check(&[
        ("姓名 Name,您所在部门（必填）\n陈一,财务部", "陈一/财务部"),
        ("Q1. What is your name?,Team name,Emergency contact name\nAna,Red,Ben", "Ana/Red"),
        ("姓,名,部門\n陳,一舟,財務部", "陳一舟/財務部"),
        ("Surname,Name\nUno,Ana", "Ana Uno"),
        ("姓名,部门\nName,Department\n陈一,财务部", "陈一/财务部"),
        ("序号,员工信息,,桌号\n,姓名,部门,\n1,陈一,财务部,1", "陈一/财务部@1"),
        ("姓名,安排\n,桌号\n陈一,1", "陈一@1"),
        ("| 姓名 | 部门 |\n|---|---|\n| 陈一 | 财务部 |", "陈一/财务部"),
        ("姓名\n陈一\n姓名\n黄三", "陈一|黄三"),
    ]);
}

#[test]
fn a_staff_number_tells_namesakes_from_repeats() {
    check(&[
        ("工号,姓名\n001,陈一\n002,陈一\n001,陈一", "陈一#001|陈一#002|Repeated(陈一#001)"),
        ("1005 陈一\n1012 Ana Uno", "陈一#1005|Ana Uno#1012"),
        ("E1005\t陈一\nE1012\t林二", "陈一#E1005|林二#E1012"),
        ("1. 陈一\n\n#接龙\n1. 陈一\n2. 林二", "陈一|Repeated(陈一)|林二"),
    ]);
}

#[test]
fn labels_and_sections_give_tables_and_groups() {
    check(&[
        ("Table 1: Ana, Ben\nTable 2: Cy Tres", "Ana@Table 1|Ben@Table 1|Cy Tres@Table 2"),
        ("财务部：陈一 林二\n研发部（1人）：黄三\n审核人：许六", "陈一/财务部|林二/财务部|黄三/研发部"),
        ("一、财务部\n1. 陈一\n二、研发部\n1. 黄三\n以上", "陈一/财务部|黄三/研发部"),
        ("第1桌\n财务部\n陈一\n第2桌\n黄三", "陈一/财务部@第1桌|黄三@第2桌"),
        ("第1桌,\n姓名,部门\n陈一,甲组\n\n第2桌,\n姓名,部门\n黄三,乙组", "陈一/甲组@第1桌|黄三/乙组@第2桌"),
        (
            "1. 财务-陈一\n2. 林二 3号桌\n3. Dee - Sales\n4. 黄三川研发部",
            "陈一/财务|林二@3号桌|Dee/Sales|黄三川/研发部",
        ),
    ]);
}

#[test]
fn seating_plans_are_read_table_by_table() {
    check(&[
        ("桌号,1号位,2号位\n1,陈一,林二\n2,吴四,", "陈一@1|林二@1|吴四@2"),
        ("桌号,人员,\n1,陈一,林二\n2,吴四,空位", "陈一@1|林二@1|吴四@2"),
        ("Table,Guests\n1,\"Ana, Ben\"\n2,Cy Tres", "Ana@1|Ben@1|Cy Tres@2"),
        ("Table 1,Ana,Ben\nTable 2,Cy,Dee", "Ana@Table 1|Ben@Table 1|Cy@Table 2|Dee@Table 2"),
        ("座位,1桌,2桌\n1,陈一,黄三\n2,林二,\n,3桌,4桌\n1,吴四,\n合计,3,1", "陈一@1桌|林二@1桌|黄三@2桌|吴四@3桌"),
        ("1桌,,2桌,\n序号,姓名,序号,姓名\n1,陈一,1,黄三\n2,林二,2,", "陈一@1桌|林二@1桌|黄三@2桌"),
        ("Name,Table\nAna,1\nBen,\nCy,2", "Ana@1|Ben|Cy@2"),
    ]);
}

#[test]
fn what_stands_around_the_names_is_nobody() {
    check(&[
        (
            "9.25 中秋聚餐\n2026 中秋博饼\n6点开始\n联系人：王芳 13800138000\n1.陈一\n2.\u{200e}林二\u{2005}\n3.\n谢谢大家",
            "陈一|林二",
        ),
        ("1. 陈一\n2. 林二\n\n注意事项：\n1、穿着得体\n2、自带水杯", "陈一|林二"),
        ("奖品：月饼、毛巾\n1. 陈一", "陈一"),
        ("周五 18:30 食堂\n陈一\n周三", "陈一|周三"),
        ("Mooncake night, Friday 7pm\n1. Ana Uno\n2. Ben Dos\nSee you there!", "Ana Uno|Ben Dos"),
        ("序号,姓名\n例,张三\n1,陈一\n2,\n请大家准时参加,\n制表人：王五,审核人：赵六", "陈一"),
    ]);
}

#[test]
fn what_is_not_explained_is_a_doubt_on_its_row() {
    check(&[
        (
            "1. 陈一（素食）\n2. 林二 带家属\n3. 黄三x2\n4. 吴四 1人\n5. 许六 取消",
            "Remark(陈一)|Headcount(林二)|Headcount(黄三)|吴四|Declined(许六)",
        ),
        ("陈一 豆豆\n陈一舟林二禾\n林二\n黄三周五才到", "Several(陈一)|Unexplained()|林二|Unexplained()"),
        ("1. 陈一\n黄三\n2. 林二", "陈一|Unnumbered(黄三)|林二"),
        ("1. 陈一\n2. 林二财务部\n3. 负责人：黄三", "陈一|Unexplained()|Unexplained()"),
        ("Ana\nTan Family\nCy", "Ana|Unexplained()|Cy"),
        ("陈一 林二 Ana Uno\n黄三", "Several(陈一|林二 Ana Uno)|黄三"),
        ("姓名,桌号\n\"陈一\nChen Yi\",1", "Several(陈一@1)"),
        ("奖品：月饼、毛巾\n陈一\n林二", "Unexplained(月饼|毛巾)|陈一|林二"),
        ("陈一+1\n2. 林二", "Headcount(陈一)|林二"),
        ("陈一\n请假：\n林二", "陈一|Declined(林二)"),
        ("Smith Reunion\n\nAna\nBen\nCy", "Unexplained(Smith Reunion)|Ana|Ben|Cy"),
        (
            "姓名,是否参加,家属人数,备注\n陈一,是,0,素食\n林二,否,0,\n黄三,是,2,\n吴四,是,无,请假",
            "陈一|Declined(林二)|Headcount(黄三)|Declined(吴四)",
        ),
        (
            "陈一,财务部\n姓名,部门\n林二,研发部\n,研发部\n黄三,#N/A",
            "Misaligned(陈一)|林二/研发部|NoName()|Details(黄三)",
        ),
        ("Name,Table\nAna,1\nBen,\nCy,2\nDee,", "Ana@1|Details(Ben@1)|Cy@2|Details(Dee@2)"),
    ]);
}

#[test]
fn rows_are_taken_in_split_or_left_out() {
    let text = "中秋聚餐\n1. 陈一+2\n2. 林二，晚点到\n3. 黄三 豆豆\n4. 吴四 请假\n审核人：许六";
    let mut choices = RosterChoices::default();
    (choices.split, choices.take, choices.leave_out) = (Some(vec![2, 4]), Some(vec![3]), Some(vec![5]));
    let reading = read(text.as_bytes(), &choices).unwrap();
    assert_eq!(listed(&reading.people), "陈一|陈一 +1|陈一 +2|林二|黄三|豆豆");
    let aside: Vec<_> =
        reading.lines.iter().flat_map(|line| line.set_aside()).map(|aside| (aside.row, aside.why)).collect();
    assert_eq!(aside, [(1, Use::Notice), (5, Use::LeftOut), (6, Use::Note)]);
}

#[test]
fn a_pasted_list_hands_back_its_remarks() {
    let pasted = pasted_names("18:30 集合\n1. 陈一 +1\n2. 林二，晚点到\n3. 黄三 财务部\n4. 吴四 请假").unwrap();
    assert_eq!(pasted.names, ["陈一", "林二", "黄三"]);
    assert_eq!(pasted.left_out, ["18:30 集合", "+1", "晚点到", "4. 吴四 请假"]);
}
