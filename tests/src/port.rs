//! Ports on loopback that no test running beside this one will take.

use std::{
    env,
    fs::{self, File},
    mem,
    net::{Ipv4Addr, SocketAddr},
    ops::Range,
};

use tokio::net::TcpSocket;

/// Below those that the system hands out, which anything might be given between our choosing and listening.
const PORTS: Range<u16> = 21000..25000;

/// The port is ours until this program ends.
pub(crate) fn reserve() -> SocketAddr {
    let folder = env::temp_dir().join(format!("bobing-test-ports-{}", env::var("USER").unwrap_or_default()));
    fs::create_dir_all(&folder).unwrap();
    for port in PORTS {
        let (claim, address) = (File::create(folder.join(port.to_string())).unwrap(), (Ipv4Addr::LOCALHOST, port));
        if claim.try_lock().is_ok() && is_free(address.into()) {
            mem::forget(claim);
            return address.into();
        }
    }
    panic!("no port is free in {PORTS:?}")
}

/// Binds without listening: a program that another thread is starting would hold a listener open for a moment.
fn is_free(address: SocketAddr) -> bool {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).and_then(|()| socket.bind(address)).is_ok()
}
