//! Notes, photographs, and the yearbook that they fill.

use serde_json::json;

use super::Studio;

pub(super) fn album(studio: &Studio) {
    let Studio { look, home, window, .. } = studio;
    let note = "台风刚过，月亮出来得晚。The whole family came back this year.\n";
    let note = note.repeat(if look.is_crowded() { 12 } else { 2 });
    for (year, (name, dice)) in (2019..).zip(look.players.iter().zip(["444411", "五子登科", "", "444426", "444445"]))
    {
        let past = json!({ "date": year.to_string(), "players": [{ "name": name }], "holder": 0, "dice": dice });
        window.invoke("add_past_game", past).unwrap();
    }
    let game =
        home.play_seeded(json!({ "players": look.players, "date": "2025-10-06", "title": look.title("中秋家宴") }), 1);
    window.go(&format!("game/{}", game.id));
    window.click("#edit-note");
    window.fill("#note-text", &note);
    studio.shoot("note");
    window.click("#save-note");
    window.pick_photos(json!([
        { "name": "a.jpg", "width": 800, "height": 600 },
        { "name": "b.jpg", "width": 600, "height": 800 },
        { "name": "c.jpg", "width": 900, "height": 500 },
        { "name": "IMG_2041.HEIC" },
    ]));
    studio.shoot("photos-refused");
    studio.close_dialog();
    window.click("li:nth-child(2) > .photo-button");
    window.wait_for(".photo-stage img");
    studio.shoot("photo");
    window.click("#remove-photo");
    studio.shoot_dialog("#removed-photos", "photos-removed");
    studio.shoot("keepsakes");
    window.go("yearbook");
    // A cover is read once it is near the screen.
    window.run("document.querySelector('.leaf-cover').scrollIntoView({ block: 'nearest' })");
    window.wait_for(".leaf-cover img");
    studio.visit("yearbook", "album");
    studio.shoot_dialog("#roll", "roll");
}
