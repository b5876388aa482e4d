//! The preview of a roster.

use bobing_tests::{Browser, Home};
use serde_json::{Value, json};

const SIGN_UP: &str = "18:30 食堂集合\n1. 陈一\n2. 林二+1\n3. 黄三，晚点到\n4. 吴四 请假\n联系人：郑五";

fn paste(page: &Browser, text: &str) {
    page.run(&format!("Object.assign(pasted, {{ value: {} }}).dispatchEvent(new Event('input'))", json!(text)));
}

/// One field of each guest of the banquet that the page makes.
fn seated(page: &Browser, field: &str) -> Value {
    page.click("#create");
    page.wait_for(".screen.banquet");
    let id = page.invoke("banquets", json!({})).unwrap()[0]["id"].clone();
    let guests = page.invoke("banquet_guests", json!({ "id": id })).unwrap();
    guests.as_array().unwrap().iter().map(|guest| guest[field].clone()).collect()
}

#[test]
fn doubts_come_first_and_are_settled_in_place() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.go("roster");
    paste(&page, SIGN_UP);
    page.see(".roster-problem", "3 lines");
    assert_eq!(page.texts(".roster-line .roster-place"), ["3", "4", "5", "1", "2", "6"]);
    page.wait_for("#create:disabled");

    page.click("[data-row='3'] .split");
    page.fill("[data-row='3'][data-continues] .roster-name", "许六");
    page.click("[data-row='4'] .leave-out");
    page.click("[data-row='4'] .undo");
    page.click("[data-row='4'] .take");
    page.click("[data-row='5'] .leave-out");
    page.click("[data-row='6'] .take");
    page.fill("[data-row='6'] .roster-name", "郑五");
    page.see(".roster-verdict", "5 people");

    paste(&page, &SIGN_UP.replace("\n联系人", "\n5. 王七\n联系人"));
    page.see(".roster-verdict", "6 people");
    assert_eq!(seated(&page, "name"), json!(["陈一", "林二", "许六", "黄三", "王七", "郑五"]));
}

#[test]
fn a_row_without_a_name_waits_for_one_and_keeps_its_staff_number() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.go("roster");
    paste(&page, "工号,姓名,部门\n1001,陈一,财务部\n1002,,研发部");
    page.click("[data-row='3'] .take");
    page.see(".roster-problem", "One line");
    page.fill("[data-row='3'] .roster-name", "陈一");
    assert_eq!(seated(&page, "staffNumber"), json!(["1001", "1002"]));
}

#[test]
fn only_the_rows_in_view_are_drawn_and_any_can_be_reached() {
    let home = Home::default();
    let page = Browser::open(&home);
    page.go("roster");
    paste(&page, &(1..=12_000).map(|number| format!("Guest {number}\n")).collect::<String>());
    page.see(".roster-verdict", "12,000 people");
    page.run("document.querySelector('.roster-lines').scrollTop = 1e7");
    page.see("[data-row='12000']", "Guest 12000");
    assert!(page.texts(".roster-line").len() < 40);
    page.fill("#find", "guest 7777");
    page.see("[data-row='7777']", "Guest 7777");
}
