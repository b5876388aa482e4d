//! Every kind of document, printed to PDF by both engines and read back.

use std::{collections::HashMap, fs, ops::RangeInclusive};

use bobing_app::export::{Format, Language};
use bobing_tests::{Browser, Home, Page, Pdf, Window, project_root};
use serde::Deserialize;
use serde_json::{Value, from_value, json};

/// A document's kind, what it is of (see `subjects`), and how many pages it takes.
const DOCUMENTS: &[(&str, &str, RangeInclusive<usize>)] = &[
    ("settlement", "big-table", 1..=1),
    ("settlement", "contest", 3..=4),
    ("certificate", "big-table", 1..=1),
    ("rules", "rule-set", 1..=1),
    ("game-rules", "big-table", 1..=1),
    ("terms-rules", "terms", 1..=2),
    ("shopping-list", "plan", 1..=1),
    ("roll-of-honour", "", 1..=1),
    ("album", "", 4..=8),
    ("doudizhu", "doudizhu", 2..=3),
    ("seat-finder", "banquet", 2..=4),
    ("table-cards", "banquet", 6..=6),
    ("score-sheets", "banquet", 6..=6),
    ("banquet-settlement", "banquet", 4..=6),
    ("banquet-shopping-list", "banquet", 1..=1),
    ("some-table-cards", "full-table", 1..=1),
    ("score-sheets", "full", 3..=3),
    ("podium-certificates", "full", 3..=3),
];

/// In millimetres, at the top, right, bottom and left.
type Margins = [usize; 4];
const LEAST: Margins = [10, 12, 12, 12];
/// GTK keeps 6 mm for itself, and 14 at the foot. macOS keeps none, so they do not count. Letter is 18 mm shorter.
const LEAST_IN_GTK: Margins = [6 + 9, 6 + 12, 14 + 18, 6 + 12];

/// Fills a history with enough to run over pages, and gives the id of each thing in it.
fn subjects(home: &Home, page: &Page) -> Value {
    let app = home.app();
    let names =
        |count: usize| (1..=count).map(|n| format!("欧阳 Featherstonehaugh-Villanueva {n}")).collect::<Vec<_>>();
    let big_table =
        home.play_seeded(json!({ "players": names(20), "customs": ["big-table"], "date": "2025-10-06" }), 1);
    // One row of this is taller than a page, and so is one year of the album.
    let contest = home.play(json!({ "players": names(2), "ending": "title-contest" }), &"412235 ".repeat(400));
    app.set_note(&big_table.id, &"月亮很圆。\n".repeat(50)).unwrap();
    page.go(&format!("game/{}", big_table.id));
    page.pick_photos((0..4).map(|n| json!({ "name": "a.jpg", "width": 600 + n, "height": 800 })).collect());
    for (year, name) in (2010..).zip(names(12)) {
        let past = json!({ "date": year.to_string(), "players": [{ "name": name }], "holder": 0, "dice": "444426" });
        app.add_past_game(from_value(past).unwrap()).unwrap();
    }

    let doudizhu =
        app.new_doudizhu(&from_value(json!({ "players": ["阿嬷", "Ana", "Ben"] })).unwrap()).unwrap().game.id;
    let tally = json!({ "bombs": 1, "hardBombs": 0, "rocket": false, "plays": [2, 2, 2], "winner": "landlord" });
    let hand = json!({ "landlord": 0, "bid": 3, "robs": 0, "doubled": [false, false, false], "tally": tally });
    let steps =
        [json!({ "action": "quick", "hand": hand }), json!({ "action": "settle" }), json!({ "action": "book" })];
    for step in steps.iter().cycle().take(3 * 40) {
        app.doudizhu_act(&app.doudizhu(&doudizhu).unwrap().game.at(), &from_value(step.clone()).unwrap()).unwrap();
    }

    let people: Vec<_> = (1..=72).map(|n| json!({ "name": format!("客人{n}"), "group": "研发部" })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 12 }, "game": { "players": [] } });
    let banquet = app.new_banquet(&from_value(new).unwrap()).unwrap();
    app.start_banquet(&banquet).unwrap();
    for table in app.banquet(&banquet).unwrap().tables {
        (0..12).fold(app.game(&table.game_id).unwrap(), |game, _| {
            app.roll(&game.at(), Some("412235".parse().unwrap())).unwrap().game
        });
    }

    let items = ["zhuangyuan", "duitang", "sanhong", "sijin", "erju", "yixiu"]
        .map(|tier| json!({ "tier": tier, "count": 1, "item": "月饼礼盒", "price": "28.50" }));
    let customs = ["carry", "golden-duitang", "six-reds", "latest-title", "void-skips", "big-table"];
    let people: Vec<_> = names(60).iter().map(|name| json!({ "name": name, "group": "研发部" })).collect();
    let game = json!({ "players": [], "customs": customs });
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 20 }, "game": game });
    let full = app.new_banquet(&from_value(new).unwrap()).unwrap();
    let call = |command: &str, arguments| page.invoke(command, arguments).unwrap();
    call("edit_banquet", json!({ "id": full, "items": items }));
    app.start_banquet(&full).unwrap();
    for table in app.banquet(&full).unwrap().tables {
        call("enter_result", json!({ "gameId": table.game_id, "revision": 0, "holder": 0 }));
    }
    call("advance_final", json!({ "id": full, "ending": "ranked", "laps": 1 }));
    let heat = app.game(&app.banquet(&full).unwrap().finals[0][0].game_id).unwrap();
    ["444411", "441235", "122356"]
        .iter()
        .fold(heat, |game, dice| app.roll(&game.at(), dice.parse().ok()).unwrap().game);

    json!({
        "full-table": { "banquet": full, "tables": [0] }, "full": full,
        "big-table": big_table.id, "contest": contest.id, "doudizhu": doudizhu, "banquet": banquet, "rule-set": "xiamen",
        "terms": { "customs": customs },
        "plan": { "items": items, "tables": 6 },
    })
}

fn document(kind: &str, id: &Value) -> Value {
    if id.is_null() { json!({ "kind": kind }) } else { json!({ "kind": kind, "id": id }) }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Preview {
    /// What the backend composed, and what the pages hold between them.
    composed: String,
    kept: String,
    /// What shows on each page.
    pages: Vec<String>,
    numbers: Vec<String>,
    articles: usize,
    tables_without_headings: usize,
}

fn preview(page: &Page, document: &Value) -> Preview {
    page.run("document.querySelector('dialog')?.close()");
    page.wait_until_gone("dialog");
    let facts = page.run(&format!(
        "await (await import('./widgets/print.js')).openPreview({document}, 'Bobing');
         const markup = await __TAURI__.core.invoke('paper', {{ document: {document}, language: 'en' }});
         const {{ body }} = new DOMParser().parseFromString(markup, 'text/html');
         const all = (selector) => [...document.querySelectorAll(`.preview ${{selector}}`)];
         return {{
           composed: body.textContent,
           kept: document.querySelector('#paper').textContent,
           pages: all('.paper-leaf').map((leaf) => leaf.innerText),
           numbers: all('.paper-leaf').map((leaf) => leaf.querySelector('.paper-folio > :last-child')?.innerText ?? ''),
           articles: body.children.length,
           tablesWithoutHeadings: all('table').filter((table) => !table.tHead).length,
         }}"
    ));
    from_value(facts).unwrap()
}

/// The letters and digits of `wanted` that `found` has fewer of. A PDF does not keep their order.
fn missing(wanted: &str, found: &str) -> String {
    let mut counts = HashMap::<char, i32>::new();
    found.chars().for_each(|letter| *counts.entry(letter).or_default() += 1);
    let is_used_up = |letter: &char| *counts.entry(*letter).and_modify(|count| *count -= 1).or_insert(-1) < 0;
    wanted.chars().filter(|letter| letter.is_alphanumeric()).filter(is_used_up).collect()
}

fn margin_faults(pdf: &Pdf, least: Margins) -> Vec<String> {
    let margins = pdf.margins();
    assert_eq!(margins.len(), pdf.texts().len());
    let is_enough = |found: Margins| found.into_iter().zip(least).all(|(found, least)| found >= least);
    let narrow = (1..).zip(margins).filter(|(_, found)| !found.is_some_and(is_enough));
    narrow.map(|(number, found)| format!("page {number} has margins of {found:?} mm")).collect()
}

fn faults(preview: &Preview, pdf: &Pdf, pages: &RangeInclusive<usize>, least: Margins) -> Vec<String> {
    let (texts, mut faults) = (pdf.texts(), margin_faults(pdf, least));
    let mut expect = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));
    let count = texts.len();
    expect(pages.contains(&count), format!("{count} pages, not {pages:?}"));
    expect(count == preview.pages.len(), format!("{count} pages, but {} in the preview", preview.pages.len()));
    expect(preview.tables_without_headings == 0, "a table runs on without its headings".into());
    let lost = missing(&preview.composed, &preview.kept);
    expect(lost.is_empty(), format!("{lost} is on no page"));
    for (number, (shown, printed)) in (1..).zip(preview.pages.iter().zip(&texts)) {
        let lost = missing(shown, printed);
        expect(lost.is_empty(), format!("page {number} lacks {lost}"));
    }
    // An article of one page has no number, and any other counts its own.
    let (mut rest, mut articles) = (&preview.numbers[..], 0);
    while let Some(first) = rest.first() {
        let length = first.strip_prefix("1 / ").map_or(1, |length| length.parse().unwrap());
        let counted = (1..=length).map(|page| if length > 1 { format!("{page} / {length}") } else { String::new() });
        expect(rest.iter().take(length).cloned().eq(counted), format!("numbered {:?}", preview.numbers));
        (rest, articles) = (rest.get(length..).unwrap_or_default(), articles + 1);
    }
    expect(articles == preview.articles, format!("numbered {:?}", preview.numbers));
    faults
}

/// Prints each document in each way, and goes on past a fault to report them all.
fn print_all(home: &Home, page: &Page, ways: &[(&str, &dyn Fn() -> Pdf, Margins)]) {
    let (subjects, mut found) = (subjects(home, page), Vec::new());
    for (kind, subject, pages) in DOCUMENTS {
        let preview = preview(page, &document(kind, &subjects[subject]));
        for (way, print, least) in ways {
            let (pdf, name) = (print(), format!("{way}-{kind}-{subject}"));
            pdf.keep(name.trim_end_matches('-'));
            found.extend(faults(&preview, &pdf, pages, *least).iter().map(|fault| format!("{name}: {fault}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

fn home() -> Home {
    Home::with_preferences(json!({ "language": "en" }))
}

#[test]
fn webkit_prints_every_document_with_margins_headings_and_numbers() {
    let home = home();
    let window = Window::open(&home);
    print_all(&home, &window, &[("webkit", &|| window.print_to_file(), LEAST_IN_GTK)]);
}

#[test]
fn chromium_does_so_on_a4_and_on_letter() {
    let home = home();
    let browser = Browser::open(&home);
    let (a4, letter) = (|| browser.print_on_a4(), || browser.print_on_letter());
    print_all(&home, &browser, &[("chromium-a4", &a4, LEAST), ("chromium-letter", &letter, LEAST)]);
}

#[test]
fn margins_that_the_user_adds_stay_white() {
    let home = home();
    let browser = Browser::open(&home);
    let preview = preview(&browser, &document("rules", &json!("xiamen")));
    browser.run(
        "const sheet = new CSSStyleSheet();
         sheet.replaceSync('@page { margin: 15mm }');
         document.adoptedStyleSheets = [sheet]",
    );
    assert_eq!(faults(&preview, &browser.print_on_a4(), &(1..=1), [25; 4]), [""; 0]);
}

#[test]
fn the_roll_of_honour_keeps_to_one_page_at_the_fullest_of_each_layout() {
    let home = home();
    let (browser, app) = (Browser::open(&home), home.app());
    for lines in 1..=56 {
        let date = (1950 + lines).to_string();
        let past = json!({ "date": date, "players": [{ "name": "陈喆堃" }], "holder": 0, "dice": "444426" });
        app.add_past_game(from_value(past).unwrap()).unwrap();
        if [24, 48, 56].contains(&lines) {
            let pages = preview(&browser, &json!({ "kind": "roll-of-honour" })).pages;
            assert_eq!(pages.len(), 1, "{lines} lines");
        }
    }
}

#[test]
fn a_saved_file_has_every_style_and_prints_with_margins_and_numbers() {
    let home = home();
    let browser = Browser::open(&home);
    let wanted = from_value(document("seat-finder", &subjects(&home, &browser)["banquet"])).unwrap();
    let file = String::from_utf8(home.app().export(&wanted, Format::Html, Language::English).unwrap()).unwrap();
    let read = |name: &str| fs::read_to_string(project_root().join("ui/widgets").join(name)).unwrap();
    let imported: String = read("paper.css").split('\'').skip(1).step_by(2).map(read).collect();
    assert!(imported.contains(".paper-album") && file.contains(&imported), "page.rs and paper.css list other sheets");

    let path = home.path().join("saved.html");
    fs::write(&path, file).unwrap();
    browser.open_file(&path);
    let pdf = browser.print_on_letter();
    pdf.keep("saved-file");
    assert_eq!(margin_faults(&pdf, [5, 12, 12, 12]), [""; 0]);
    let texts = pdf.texts();
    assert!(texts.len() > 1);
    for (number, text) in (1..).zip(&texts) {
        assert!(text.contains(&format!("{number} / {}", texts.len())) && text.contains("Name"), "{text}");
    }
}

#[test]
fn the_table_lists_every_kind_of_document() {
    let types = fs::read_to_string(project_root().join(".tooling/types/wire.d.ts")).unwrap();
    let declared = types.split("export type PaperDocument =").nth(1).unwrap().split("export type").next().unwrap();
    let kinds: Vec<_> = declared.split(r#""kind": ""#).skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert!(kinds.len() > 10);
    for kind in kinds {
        assert!(DOCUMENTS.iter().any(|(listed, ..)| *listed == kind), "{kind} is never printed");
    }
}
