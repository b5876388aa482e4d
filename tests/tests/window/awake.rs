//! Keeping the computer awake, as heard by stand-ins for the desktop's two services.

use std::{
    io::Read,
    os::{fd::OwnedFd, unix::net::UnixStream},
    sync::{
        Arc,
        atomic::{AtomicI32, Ordering::SeqCst},
    },
    thread,
};

use bobing_tests::{Desktop, Home, Window, eventually};
use serde_json::{from_value, json};
use zbus::{blocking::Connection, blocking::connection::Builder, interface};

/// How many requests are in force.
type Held = Arc<AtomicI32>;

struct ScreenSaver(Held);

#[interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, _program: &str, _reason: &str) -> u32 {
        self.0.fetch_add(1, SeqCst);
        1
    }

    fn un_inhibit(&self, _cookie: u32) {
        self.0.fetch_sub(1, SeqCst);
    }
}

struct Login(Held);

#[interface(name = "org.freedesktop.login1.Manager")]
impl Login {
    /// The request lasts until its file is closed.
    fn inhibit(&self, _what: &str, _program: &str, _reason: &str, _mode: &str) -> zbus::zvariant::OwnedFd {
        let (mut ours, theirs) = UnixStream::pair().unwrap();
        let held = Arc::clone(&self.0);
        held.fetch_add(1, SeqCst);
        thread::spawn(move || {
            ours.read_to_end(&mut Vec::new()).ok();
            held.fetch_sub(1, SeqCst);
        });
        OwnedFd::from(theirs).into()
    }
}

struct Services {
    display: Held,
    system: Held,
    connection: Connection,
}

impl Services {
    fn open_window(home: &Home) -> (Self, Window) {
        let (desktop, display, system) = (Desktop::start(1280, 800), Held::default(), Held::default());
        let connection = Builder::address(desktop.bus())
            .and_then(|bus| bus.serve_at("/org/freedesktop/ScreenSaver", ScreenSaver(Arc::clone(&display))))
            .and_then(|bus| bus.serve_at("/org/freedesktop/login1", Login(Arc::clone(&system))))
            .and_then(|bus| bus.name("org.freedesktop.ScreenSaver")?.name("org.freedesktop.login1")?.build())
            .unwrap();
        (Self { display, system, connection }, Window::open_on(desktop, home.path(), &[]))
    }

    #[track_caller]
    fn expect(&self, display_and_system: [i32; 2]) {
        eventually(|| {
            let held = [self.display.load(SeqCst), self.system.load(SeqCst)];
            (held == display_and_system).then_some(()).ok_or(format!("{held:?} are held"))
        });
    }
}

const AWAKE: [i32; 2] = [1, 1];
const FREE: [i32; 2] = [0, 0];

#[test]
fn a_game_in_a_plain_window_keeps_the_computer_awake_until_it_ends() {
    let home = Home::with_preferences(json!({ "pace": "instant" }));
    let pool = json!({ "yixiu": 1, "erju": 0, "sijin": 0, "sanhong": 0, "duitang": 0 });
    let game = home.play(json!({ "players": ["Ana", "Ben"], "pool": pool }), "");
    let (services, window) = Services::open_window(&home);
    services.expect(AWAKE);
    window.go("yearbook");
    services.expect(FREE);

    // A desktop without one of the services still gets the other's request.
    services.connection.release_name("org.freedesktop.login1").unwrap();
    window.go(&format!("table/{}", game.id));
    services.expect([1, 0]);
    for (revision, dice) in [[4, 4, 4, 4, 2, 3], [4, 1, 1, 2, 3, 5]].into_iter().enumerate() {
        window.invoke("roll", json!({ "gameId": game.id, "revision": revision, "dice": dice })).unwrap();
    }
    services.expect(FREE);
}

#[test]
fn so_do_a_banquet_a_side_game_and_invited_phones() {
    let home = Home::default().with_own_port();
    let people: Vec<_> = (1..=8).map(|number| json!({ "name": format!("客人{number}") })).collect();
    let new = json!({ "people": people, "seating": { "by": "lot", "size": 4 }, "game": { "players": [] } });
    let id = home.app().new_banquet(&from_value(new).unwrap()).unwrap();
    let (services, window) = Services::open_window(&home);
    window.invoke("start_banquet", json!({ "id": id })).unwrap();
    for place in [&format!("banquet/{id}"), "camel"] {
        window.go(place);
        services.expect(AWAKE);
        window.go("yearbook");
        services.expect(FREE);
    }
    window.invoke("set_phone_link", json!({ "network": "127.0.0.1" })).unwrap();
    services.expect(AWAKE);
    window.invoke("set_phone_link", json!({})).unwrap();
    services.expect(FREE);
}
