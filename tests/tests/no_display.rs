//! With no display to draw on, the window says what it needs. Windows and macOS always have one.
#![cfg(target_os = "linux")]

use std::{os::unix::net::UnixListener, process::Command};

use bobing_tests::{Home, program};

/// What the app says when started with these variables alone.
fn complaint(home: &Home, variables: &[(&str, &str)]) -> String {
    let mut app = Command::new(program("bobing"));
    app.env_clear().envs(variables.iter().copied());
    app.envs(["BOBING_DATA_DIR", "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())));
    let output = app.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(!said.contains("panicked"), "{said}");
    said
}

#[test]
fn with_no_display_it_says_what_it_needs_in_the_users_language() {
    let home = Home::default();
    for (language, words) in [("C", "needs a graphical desktop"), ("zh_CN.UTF-8", "需要图形桌面")] {
        let said = complaint(&home, &[("LANG", language)]);
        assert!(said.contains(words) && said.contains("DISPLAY") && said.contains("bobing-cli"), "{said}");
    }
}

#[test]
fn a_display_whose_server_has_gone_is_no_display() {
    let home = Home::default();
    let socket = home.path().join("display");
    drop(UnixListener::bind(&socket).unwrap());
    for name in ["DISPLAY", "WAYLAND_DISPLAY"] {
        let said = complaint(&home, &[(name, socket.to_str().unwrap())]);
        assert!(said.contains("needs a graphical desktop"), "{name}: {said}");
    }
}
