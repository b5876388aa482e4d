//! Rosters built from random people, shapes and clutter.

use bobing_roster::{Guest, Reading, read};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, TestCaseError},
};

use crate::{spelled, workbook};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Columns,
    SideBySide,
    RowPerTable,
    ColumnPerTable,
    Numbered,
    Labelled,
    Sections,
    Plain,
}

const SHAPES: [Shape; 8] = {
    use Shape::*;
    [Columns, SideBySide, RowPerTable, ColumnPerTable, Numbered, Labelled, Sections, Plain]
};
const NAME_HEADINGS: [&str; 6] =
    ["姓名", "1、您的姓名：", "Your name", "姓名 Name", "学生姓名", "Full Name (required)"];
const ABOVE: [&str; 7] = [
    "中秋博饼名单",
    "18:30 食堂二楼集合",
    "2026年9月25日",
    "时间：周五晚上",
    "Guest list",
    "Please sign up by Friday",
    "#接龙",
];
const BELOW: [&str; 7] =
    ["合计", "共12人", "注：请提前十分钟入场", "审核人：王五", "周三前截止", "Thanks everyone!", "-----"];
/// What no list of words could foresee, or only the host can settle.
const ODD_LINES: [&str; 6] = ["1、六点入场", "有事私聊我就行", "门口停车位不多", "who has the bowl?", "12345", "TBD"];
const ODD_ENDINGS: [&str; 9] =
    ["+1", " 2人", "，晚点到", "（不吃辣）", " 带小孩", " - 还没定", " (maybe)", "？", " 请假"];

#[derive(Clone, Debug)]
struct Roster {
    tables: Vec<Vec<String>>,
    shape: Shape,
    heading: &'static str,
    above: Vec<&'static str>,
    below: Vec<&'static str>,
    /// Picks among the ways to write the same thing.
    style: usize,
    is_workbook: bool,
}

fn rosters() -> impl Strategy<Value = Roster> {
    let name = "[陈林黄吴周许高方][一三五舟禾文雅明中和科家]{1,2}|欧阳[文雅明]{2}|(Ana|Will|May|José|An) (Uno|O'Co|Do|de la Cruz|Tan-Lee)";
    let clutter = (vec(select(&ABOVE[..]), 0..3), vec(select(&BELOW[..]), 0..3));
    (vec(vec(name, 2..5), 2..4), select(&SHAPES[..]), select(&NAME_HEADINGS[..]), clutter, 0..60_usize, any::<bool>())
        .prop_map(|(tables, shape, heading, (above, below), style, is_workbook)| Roster {
            tables,
            shape,
            heading,
            above,
            below,
            style,
            is_workbook,
        })
}

impl Roster {
    fn label(&self, table: usize) -> String {
        ["第#桌", "Table #", "#号桌"][self.style % 3].replace('#', &(table + 1).to_string())
    }

    fn seated(&self) -> impl Iterator<Item = (&String, String)> {
        self.tables
            .iter()
            .enumerate()
            .flat_map(|(table, names)| names.iter().map(move |name| (name, table)))
            .map(|(name, table)| (name, self.label(table)))
    }

    fn people(&self) -> Vec<String> {
        let has_tables = !matches!(self.shape, Shape::Numbered | Shape::Plain | Shape::SideBySide);
        self.seated()
            .map(|(name, table)| spelled(&Guest::new(name.clone(), None, has_tables.then_some(table))))
            .collect()
    }

    /// With tabs between cells.
    fn body(&self) -> Vec<String> {
        let heading = self.heading;
        let labelled = |between: &str| {
            let mark = ["、", "，", "; "][self.style / 3 % 3];
            let rows = self.tables.iter().enumerate();
            rows.map(|(table, names)| format!("{}{between}{}", self.label(table), names.join(mark))).collect::<Vec<_>>()
        };
        let across = |cell: &dyn Fn(usize, &[String]) -> String| {
            self.tables.iter().enumerate().map(|(table, names)| cell(table, names)).collect::<Vec<_>>().join("\t")
        };
        let seat = |names: &[String], seat: usize| names.get(seat).cloned().unwrap_or_default();
        let (headings, rows): (Option<String>, Vec<String>) = match self.shape {
            Shape::Columns => (
                Some(format!("序号\t{heading}\t手机\t桌号")),
                self.seated()
                    .zip(1..)
                    .map(|((name, table), n)| format!("{n}\t{name}\t1380013800{n}\t{table}"))
                    .collect(),
            ),
            Shape::SideBySide => (
                Some(across(&|_, _| format!("序号\t{heading}"))),
                (0..4).map(|n| across(&|_, names| format!("{}\t{}", n + 1, seat(names, n)))).collect(),
            ),
            Shape::RowPerTable => (Some("桌号\t人员".into()), labelled("\t")),
            Shape::ColumnPerTable => (
                Some(across(&|table, _| self.label(table))),
                (0..4).map(|n| across(&|_, names| seat(names, n))).collect(),
            ),
            Shape::Numbered => {
                let form = ["#. ", "#、", "#.", "(#) ", "# "][self.style % 5];
                (None, self.seated().zip(1..).map(|((name, _), n)| form.replace('#', &n.to_string()) + name).collect())
            }
            Shape::Labelled => (None, labelled("：")),
            Shape::Sections => {
                let sections =
                    self.tables.iter().enumerate().flat_map(|(table, names)| [vec![self.label(table)], names.clone()]);
                (None, sections.flatten().collect())
            }
            Shape::Plain => (None, self.seated().map(|(name, _)| name.clone()).collect()),
        };
        headings.into_iter().chain(rows).collect()
    }

    fn read(&self, body: &[String]) -> Result<Reading, TestCaseError> {
        let lines = self.above.iter().copied().chain(body.iter().map(String::as_str)).chain(self.below.iter().copied());
        let text = lines.collect::<Vec<_>>().join("\n");
        let bytes =
            if self.is_workbook { workbook::xlsx(&[("S", workbook::sheet(&text))], "") } else { text.clone().into() };
        let reading = read(&bytes, &Default::default())?;
        for (row, line) in (1..).zip(text.lines()) {
            let told: String = reading.lines.iter().filter(|line| line.row == row).map(|line| line.text()).collect();
            prop_assert!(line.split('\t').all(|cell| told.contains(cell)), "{line:?} is not accounted for in\n{text}");
        }
        Ok(reading)
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(815), failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_ordinary_roster_gives_its_people_and_no_doubt(roster in rosters()) {
        let reading = roster.read(&roster.body())?;
        prop_assert_eq!(reading.problem, None);
        prop_assert_eq!(reading.people.iter().map(spelled).collect::<Vec<_>>(), roster.people());
    }

    #[test]
    fn an_odd_line_changes_nobody_or_raises_a_doubt(roster in rosters(), odd in select(&ODD_LINES[..]), at: Index) {
        let mut body = roster.body();
        body.insert(at.index(body.len() + 1), odd.to_owned());
        let reading = roster.read(&body)?;
        if reading.problem.is_none() {
            prop_assert_eq!(reading.people.iter().map(spelled).collect::<Vec<_>>(), roster.people(), "{:?}", body);
        }
    }

    #[test]
    fn words_after_a_name_raise_a_doubt(mut roster in rosters(), odd in select(&ODD_ENDINGS[..]), table: Index, seat: Index) {
        let names: &mut Vec<String> = table.get_mut(&mut roster.tables);
        seat.get_mut(names).push_str(odd);
        let reading = roster.read(&roster.body())?;
        prop_assert!(reading.problem.is_some(), "{:?}", reading.people);
    }
}
