//! Notes and photographs, and how they travel.

use std::{fs, path::PathBuf};

use base64::{Engine, prelude::BASE64_STANDARD};
use bobing_app::Error;
use serde_json::{Value, json};

use crate::{
    computers::{exchange, list},
    support::Caller,
};

/// In base64: the frame of a JPEG of that width, around so many bytes of filler.
pub fn jpeg(width: u16, filler: usize) -> String {
    let start = [0xff, 0xd8, 0xff, 0xe0, 0, 4, 0, 0, 0xff, 0xc0, 0, 7, 8, 0, 10];
    BASE64_STANDARD.encode([&start[..], &width.to_be_bytes(), &vec![7; filler], &[0xff, 0xd9]].concat())
}

fn with_game() -> (Caller, Value) {
    let caller = Caller::new();
    let id = caller.call("new_game", json!({ "players": ["甲", "乙"] }))["id"].take();
    (caller, id)
}

/// Returns the id of the last photograph.
fn add(caller: &Caller, id: &Value, jpeg: &str) -> Value {
    list(&caller.call("add_photo", json!({ "id": id, "jpeg": jpeg }))["photos"]).last().unwrap().clone()
}

fn bytes_of(caller: &Caller, photo: &Value) -> Option<String> {
    let url = caller.call("photo", json!({ "photoId": photo }));
    url.as_str().map(|url| url.strip_prefix("data:image/jpeg;base64,").unwrap().to_owned())
}

fn file_of(caller: &Caller, photo: &Value) -> PathBuf {
    caller.session.data_dir().join(format!("photos/{}.jpg", photo.as_str().unwrap()))
}

fn news(report: &Value) -> Vec<String> {
    list(&report["changes"]).iter().map(|own| format!("{} {}", own["thing"], own["change"]).replace('"', "")).collect()
}

#[test]
fn a_note_keeps_its_lines_and_can_be_cleared() {
    let (caller, id) = with_game();
    let set =
        |text: &str| caller.try_call("set_note", json!({ "id": id, "text": text })).map(|own| own["note"].clone());
    assert_eq!(set(" 下雨\r\n<b>没有月亮</b>\n"), Ok(json!("下雨\n<b>没有月亮</b>")));
    assert!(set(&"月".repeat(2000)).is_ok());
    assert!(matches!(set(&"月".repeat(2001)), Err(Error::TextTooLong { max: 2000, .. })));
    assert!(matches!(set("a\0b"), Err(Error::ControlCharacter { .. })));
    assert_eq!(set(" \n"), Ok(Value::Null));
    assert!(matches!(caller.try_call("set_note", json!({ "id": "x", "text": "a" })), Err(Error::UnknownGame { .. })));
}

#[test]
fn only_a_whole_small_jpeg_is_kept_and_only_so_many() {
    let (caller, id) = with_game();
    let refusal = |jpeg: &str| caller.try_call("add_photo", json!({ "id": id, "jpeg": jpeg })).err();
    for bad in ["", "not base64", "iVBORw0KGgo=", &jpeg(800, 100)[..40]] {
        assert_eq!(refusal(bad), Some(Error::NotAPhoto), "{bad}");
    }
    for large in [jpeg(1601, 0), jpeg(1600, 1_000_000)] {
        assert_eq!(refusal(&large), Some(Error::PhotoTooLarge { pixels: 1600, megabytes: 1 }));
    }
    assert!(!caller.session.data_dir().join("photos").exists());

    let photos: Vec<Value> = (0..24).map(|filler| add(&caller, &id, &jpeg(1600, filler))).collect();
    assert_eq!(refusal(&jpeg(1600, 0)), None, "the same one again takes no room");
    assert_eq!(refusal(&jpeg(1600, 24)), Some(Error::TooManyPhotos { max: 24 }));
    let remove = |on: bool| caller.try_call("set_photo_removed", json!({ "id": id, "photoId": photos[0], "on": on }));
    assert_eq!(remove(true).unwrap()["removedPhotos"], json!([photos[0]]));
    assert_eq!(remove(false).unwrap()["photos"], json!(photos));
    remove(true).unwrap();
    assert_eq!(refusal(&jpeg(1600, 24)), None);
    assert_eq!(remove(false), Err(Error::TooManyPhotos { max: 24 }));
}

#[test]
fn a_lost_or_damaged_file_is_missing_until_a_merge_brings_it_back() {
    let ((here, id), there, picture) = (with_game(), Caller::new(), jpeg(800, 50));
    let photo = add(&here, &id, &picture);
    there.take_from(&here);
    fs::write(file_of(&here, &photo), "rot").unwrap();
    assert_eq!(bytes_of(&here, &photo), None);
    Caller::new().take_from(&here);
    here.take_from(&there);
    assert_eq!(bytes_of(&here, &photo), Some(picture));
    assert_eq!(bytes_of(&here, &json!("../bobing")), None);
}

#[test]
fn automatic_backups_stay_small_and_every_kind_of_copy_brings_the_photographs() {
    let ((there, id), picture) = (with_game(), jpeg(1600, 900_000));
    let photo = add(&there, &id, &picture);
    there.try_move("stop_game", &id, json!({})).unwrap();
    // Closing waits for the backup.
    there.session.while_closed(|_| ());
    let folder = there.session.data_dir();
    let backups = fs::read_dir(folder.join("backups")).unwrap().map(|entry| entry.unwrap().path());
    let automatic = backups.filter(|path| path.extension().is_some_and(|own| own == "sqlite3")).max().unwrap();
    assert!(fs::metadata(&automatic).unwrap().len() < 500_000);

    let stick = tempfile::tempdir().unwrap();
    let carried = stick.path().join("carried.sqlite3");
    there.session.app().unwrap().back_up_to(&carried).unwrap();
    for file in [&automatic, &folder.join("bobing.sqlite3"), &carried] {
        let here = Caller::new();
        here.session.app().unwrap().merge(file).unwrap();
        assert!(bytes_of(&here, &photo).as_ref() == Some(&picture), "{file:?}");
    }

    let restored = Caller::new();
    fs::copy(&carried, restored.session.data_dir().join("bobing.sqlite3")).unwrap();
    assert!(bytes_of(&restored, &photo) == Some(picture));
    let embedded = restored.database().query_row("SELECT count(*) FROM embedded_photos", [], |row| row.get(0));
    assert_eq!(embedded, Ok(0));
}

#[test]
fn edits_on_two_computers_agree_and_copies_of_a_game_share_them() {
    let ((a, id), b) = (with_game(), Caller::new());
    let first = add(&a, &id, &jpeg(800, 1));
    a.call("set_note", json!({ "id": id, "text": "早" }));
    assert_eq!(news(&b.take_from(&a)), ["game added", "note added", "photo added"]);

    b.call("set_note", json!({ "id": id, "text": "晚" }));
    let second = add(&b, &id, &jpeg(800, 2));
    let third = add(&a, &id, &jpeg(800, 3));
    a.call("choose_cover", json!({ "id": id, "photoId": third }));
    a.call("set_photo_removed", json!({ "id": id, "photoId": first, "on": true }));
    for (computer, dice) in [(&a, "444412"), (&b, "444465")] {
        computer.try_move("roll", &id, json!({ "dice": dice })).unwrap();
    }
    exchange(&a, &b);
    assert_eq!(b.games().len(), 2);
    for copy in b.games() {
        let kept = b.call("keepsakes", json!({ "id": copy["id"] }));
        assert_eq!((&kept["note"], &kept["photos"]), (&json!("晚"), &json!([third, second])));
    }
    let year = b.call("yearbook", json!({}))[0].take();
    assert_eq!((&year["games"], &year["setAside"]), (&json!(1), &json!(1)));
    assert_eq!((&year["entries"][0]["note"], &year["entries"][1]["note"]), (&json!("晚"), &Value::Null));

    b.call("set_photo_removed", json!({ "id": id, "photoId": first, "on": false }));
    b.call("set_note", json!({ "id": id, "text": "" }));
    assert_eq!(news(&a.take_from(&b)), ["note deleted", "photo restored"]);
    assert_eq!(a.take_from(&b)["changes"], json!([]));
}
