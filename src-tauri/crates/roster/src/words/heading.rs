//! What a column's heading asks for, however a form tool has dressed it up: `1、您的姓名：`, `姓名 Name`.

use super::{Words, fold, is_han, numbering, squeezed};

/// Of two columns with the same role, the one with the better fit is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// Will do if there is nothing else, such as a nickname.
    Loose,
    /// Ends with a known word, such as 学生姓名.
    Ending,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Name(Fit),
    GivenName,
    FamilyName,
    Group(Fit),
    Table(Fit),
    StaffNumber(Fit),
    RunningNumber,
    Attendance,
    /// How many come in all.
    PartySize,
    /// How many come besides the one named, or who.
    Company,
    Remark,
    /// A heading, but of nothing that is kept.
    Other,
    Unknown,
}

static NAMES: Words = Words::new(
    "姓名 名字 全名 大名 真名 中文名 中文姓名 真实姓名 称呼 人名 员工姓名 人员姓名 员工 职工 参加者 参与者 参与人 \
     参加人 参会人 报名人 报名者 玩家 学生 学员 选手 name fullname realname firstandlastname guest guestname player \
     attendee employee employeename participant member student person nombre",
);
/// These may have several people in a cell, or in the cells beside it.
static PLURAL_NAMES: Words = Words::new(
    "人员 成员 组员 队员 宾客 嘉宾 来宾 参加人员 参会人员 参与人员 出席人员 就餐人员 同桌人员 names guests players \
     attendees members people participants",
);
static LOOSE_NAMES: Words = Words::new(
    "名单 人员名单 宾客名单 嘉宾名单 昵称 微信昵称 微信名 英文名 英文姓名 提交者 提交人 填写人 nickname englishname \
     displayname preferredname who",
);
/// Whose name it is, if not the guest's.
static OTHERS: Words = Words::new(
    "联系 联络 紧急 领导 主管 经理 填表 推荐 邀请 审核 负责 家长 父 母 活动 用户 拼音 event company user file sheet \
     ticket contact manager supervisor host buyer parent school product project organization organisation account \
     nick middle sur",
);
static GIVEN_NAMES: Words = Words::new("名 first firstname givenname forename");
static FAMILY_NAMES: Words = Words::new("姓 姓氏 last lastname surname familyname");
static GROUPS: Words =
    Words::new("部门 单位 组别 小组 分组 组 班级 科室 家庭 团队 group team department dept family division class unit");
static LOOSE_GROUPS: Words = Words::new(
    "公司 院系 学院 系所 科系 系别 车间 分公司 事业部 门店 分店 分行 支行 校区 厂区 班组 company organization organisation \
     branch campus college faculty chapter businessunit",
);
static LEADERS: Words = Words::new(
    "桌长 桌主 台长 组长 队长 领队 主陪 副陪 主宾 副桌长 副组长 副队长 captain tablecaptain teamcaptain tablehost \
     tablehead tableleader teamleader groupleader leader",
);
static TABLES: Words = Words::new("桌号 桌次 桌 桌位 桌名 桌别 台号 席号 分桌 table tableno tablenumber tablenum tbl");
static STAFF_NUMBERS: Words = Words::new(
    "工号 员工号 员工编号 职工号 职工编号 人员编号 员编 学号 员工id staffid staffno staffnumber employeeid \
     employeeno employeenumber empid empno studentid studentno studentnumber badge badgeno",
);
static RUNNING_NUMBERS: Words = Words::new("序号 序 编号 项次 座号 座位 座位号 no number id sn seat index");
static ATTENDANCE: Words = Words::new(
    "是否参加 是否出席 是否到场 能否 参加吗 来吗 出席 参加 参与 到场 赴宴 状态 回复 rsvp attending attend \
     attendance coming going joining status response",
);
static COMPANY: Words = Words::new(
    "家属 眷属 携带 携伴 同行 随行 陪同 配偶 子女 小孩 儿童 plus +1 additional extra companion spouse partner \
     bringing children kids",
);
static PARTY_SIZES: Words =
    Words::new("人数 几人 几位 票数 数量 tickets quantity qty headcount pax party_size how_many number_of");
static REMARKS: Words = Words::new("备注 说明 留言 note notes remark remarks comment comments");
static OTHER_HEADINGS: Words = Words::new(
    "手机 电话 邮箱 联系方式 性别 年龄 职务 职位 岗位 时间 日期 签到 签名 地址 email e-mail phone mobile tel gender \
     age title timestamp time date",
);
/// How forms ask.
const OPENINGS: [&str; 20] = [
    "请问",
    "请填写",
    "请输入",
    "请选择",
    "请留下",
    "您",
    "你",
    "所在",
    "所属",
    "的",
    "叫什么",
    "please",
    "enter",
    "select",
    "whatis",
    "whats",
    "which",
    "your",
    "贵",
    "q",
];
const CLOSINGS: [&str; 8] = ["必填", "选填", "是什么", "是", "名称", "required", "areyouin", "areyoufrom"];

impl Role {
    pub fn of(heading: &str) -> Self {
        if heading.len() > 240 {
            return Self::Unknown;
        }
        let folded = fold(heading);
        let asked = numbering::split(&folded).map_or(&*folded, |(_, question)| question);
        // "姓名 (Name)", "Name / 姓名" and "姓名 Name" count by either part.
        let main = asked.split(['(', '[', '【', '/', '\n', ',']).filter(|part| !part.trim().is_empty()).take(2);
        let by_script =
            |part: &str| [true, false].map(|han| part.chars().filter(|&c| is_han(c) == han).collect::<String>());
        let mut cores = main.flat_map(|part| {
            let scripts = by_script(part)
                .into_iter()
                .filter(|script| script.contains(char::is_alphabetic) && part.contains(is_han));
            [core(part)].into_iter().chain(scripts.map(|script| core(&script)))
        });
        let known = cores.find_map(|core| Self::known(&core));
        known
            .or_else(|| Self::of_seat(asked))
            .unwrap_or_else(|| if folded == "#" { Self::RunningNumber } else { Self::described(asked) })
    }

    fn known(core: &str) -> Option<Self> {
        let lists = [
            (&NAMES, Self::Name(Fit::Exact)),
            (&PLURAL_NAMES, Self::Name(Fit::Exact)),
            (&LOOSE_NAMES, Self::Name(Fit::Loose)),
            (&GIVEN_NAMES, Self::GivenName),
            (&FAMILY_NAMES, Self::FamilyName),
            (&GROUPS, Self::Group(Fit::Exact)),
            (&LOOSE_GROUPS, Self::Group(Fit::Loose)),
            (&TABLES, Self::Table(Fit::Exact)),
            (&STAFF_NUMBERS, Self::StaffNumber(Fit::Exact)),
            (&RUNNING_NUMBERS, Self::RunningNumber),
        ];
        lists.into_iter().find(|(words, _)| words.has(core)).map(|(_, role)| role)
    }

    /// `姓名2`, `Seat 3` and `4号位` head one of a row's several people. "Guest 1" may be one.
    fn of_seat(asked: &str) -> Option<Self> {
        let word: String = squeezed(asked).chars().filter(|&c| !numbering::is_numeral(c)).collect();
        match &*word {
            "姓名" | "name" | "成员" | "队员" | "人员" if asked.contains(is_han) || word == "name" => {
                Some(Self::Name(Fit::Ending))
            }
            "座位" | "号位" | "号座" | "seat" | "guest" | "宾客" | "嘉宾" | "member" | "player" => {
                Some(Self::Name(Fit::Loose))
            }
            _ => None,
        }
    }

    fn described(asked: &str) -> Self {
        let main = asked.split('(').next().unwrap_or_default().replace('_', " ");
        let main = main.trim_end_matches(|c: char| !c.is_alphanumeric());
        let ends = |words: &[&str]| words.iter().any(|word| main.ends_with(word));
        let of = main.strip_suffix("name").map(squeezed).unwrap_or_default();
        let is_name = ends(&["姓名", "名字", " name"]) && !main.contains(['+', ':']) && main.split(' ').count() < 7;
        match () {
            () if COMPANY.occur_in(asked) => Self::Company,
            () if PARTY_SIZES.occur_in(asked) => Self::PartySize,
            () if is_name && OTHERS.occur_in(main) => Self::Other,
            () if is_name && GROUPS.has(&of) => Self::Group(Fit::Exact),
            () if is_name && TABLES.has(&of) => Self::Table(Fit::Exact),
            () if ends(&["first name", "given name"]) => Self::GivenName,
            () if ends(&["last name", "family name", " surname"]) => Self::FamilyName,
            () if is_name => Self::Name(Fit::Ending),
            () if ends(&["部门", "班级", "科室", "单位", " department"]) => Self::Group(Fit::Ending),
            () if ends(&["桌号", "桌次", " table", " table number"]) && !main.contains("head") => {
                Self::Table(Fit::Ending)
            }
            () if ends(&["工号", "学号"]) => Self::StaffNumber(Fit::Ending),
            () if REMARKS.occur_in(asked) => Self::Remark,
            () if OTHER_HEADINGS.occur_in(asked) => Self::Other,
            () if ATTENDANCE.occur_in(&asked.replace('_', " ")) => Self::Attendance,
            () if is_qualified_group(main) => Self::Group(Fit::Loose),
            () => Self::Unknown,
        }
    }

    pub fn is_name(self) -> bool {
        matches!(self, Self::Name(_) | Self::GivenName | Self::FamilyName)
    }

    /// Whether a row with this heading is likely the heading row of a roster.
    pub fn tells_of_people(self) -> bool {
        matches!(
            self,
            Self::Name(Fit::Ending | Fit::Exact)
                | Self::GivenName
                | Self::FamilyName
                | Self::Group(Fit::Exact)
                | Self::Table(Fit::Exact)
                | Self::StaffNumber(_)
        )
    }
}

/// 毕业院系 or "Home branch", but no longer question that happens to end so.
fn is_qualified_group(main: &str) -> bool {
    let last = match main.split_once(' ') {
        Some((_, last)) => last,
        None => ["毕业", "就读", "工作", "任职", "服务", "归属", "隶属"]
            .iter()
            .find_map(|word| main.split_once(word))
            .map_or("", |(_, last)| last.trim_start_matches('的')),
    };
    LOOSE_GROUPS.has(last) || last.contains(is_han) && GROUPS.has(last)
}

/// Of the one who heads a table or a team, and sits with it.
pub(crate) fn is_leader(heading: &str) -> bool {
    LEADERS.has(&core(&fold(heading)))
}

pub(crate) fn is_plural(heading: &str) -> bool {
    let core = core(&fold(heading));
    PLURAL_NAMES.has(&core) || core.ends_with("名单")
}

/// The word that is asked for, without the asking.
fn core(part: &str) -> String {
    let squeezed = squeezed(part);
    let mut core = squeezed.as_str();
    while let Some(rest) = OPENINGS.iter().find_map(|opening| core.strip_prefix(opening)) {
        // `Q3. Name`
        core = rest.trim_start_matches(char::is_numeric);
    }
    while let Some(rest) = CLOSINGS.iter().find_map(|closing| core.strip_suffix(closing)) {
        core = rest;
    }
    core.to_owned()
}
