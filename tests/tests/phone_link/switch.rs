use std::net::{Ipv4Addr, TcpListener};

use bobing_app::Error;
use bobing_tests::{Home, Host};
use serde_json::json;

use crate::{table, throw};

#[test]
fn nothing_listens_before_the_switch_or_after_it() {
    let host = Host::start(Home::default().with_own_port());
    let address = host.link.app().last_phone_address().unwrap().unwrap().address;
    let is_free = || TcpListener::bind(address).is_ok();
    assert!(is_free() && host.link.status().address.is_none());

    host.link.switch_on(Ipv4Addr::LOCALHOST).unwrap();
    assert!(!is_free() && !host.link.status().moved);
    host.link.switch_off().unwrap();
    assert!(is_free());
    assert_eq!(Host::start(host.home).link.status().address, None);
}

#[test]
fn a_busy_port_gives_way_to_another_and_says_so() {
    let host = Host::start(Home::default().with_own_port());
    let wanted = host.link.app().last_phone_address().unwrap().unwrap().address;
    let _busy = TcpListener::bind(wanted).unwrap();
    host.link.switch_on(Ipv4Addr::LOCALHOST).unwrap();
    assert!(host.address() != wanted && host.link.status().moved);
    assert!(matches!(host.link.switch_on(Ipv4Addr::UNSPECIFIED), Err(Error::CannotListen { .. })));
}

#[test]
fn a_phone_gets_its_seat_back_after_the_host_restarts() {
    let (host, _, code) = table();
    let address = host.address();
    host.join(&code, 1, Some(0)).ask(throw(0)).unwrap();
    host.join(&code, 2, Some(1));

    let Host { link, home } = host;
    drop(link);
    let host = Host::start(home);
    assert_eq!(host.address(), address);
    let mut ben = host.join(&code, 2, None);
    assert_eq!((&ben.view["seat"], &ben.game()["rolls"]), (&json!(1), &json!(1)));
    ben.ask(throw(1)).unwrap();
}
