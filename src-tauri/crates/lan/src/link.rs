//! The switch. Nothing listens until it is on.

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use bobing_app::{App, Error, Result};
use serde::Serialize;
use ts_rs::TS;

use crate::{Files, Network, networks, rooms::Rooms, server::Server};

/// The fifteenth of the eighth month.
const USUAL_PORT: u16 = 8815;
const PORTS_TRIED: usize = 50;

pub struct Link {
    server: Mutex<Option<Server>>,
    rooms: Arc<Rooms>,
    files: Files,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "PhoneLink")]
#[non_exhaustive]
pub struct Status {
    /// `None` while switched off.
    pub address: Option<SocketAddr>,
    /// It is not where it last was, so codes from before no longer work.
    pub moved: bool,
    pub phones: usize,
    pub networks: Vec<Network>,
}

impl Link {
    /// If the app ended this evening with phones invited, it listens again at the same address.
    pub fn new(app: Arc<App>, files: Files) -> Self {
        let link = Self { server: Mutex::default(), rooms: Rooms::following(app), files };
        if let Ok(Some(last)) = link.app().last_phone_address() {
            let server =
                last.is_on.then(|| TcpListener::bind(last.address).and_then(|port| link.serve(port, false)).ok());
            *link.server() = server.flatten();
            if link.server().is_none() {
                link.app().set_phone_address(None).ok();
            }
        }
        link
    }

    pub fn app(&self) -> &App {
        &self.rooms.app
    }

    pub fn is_on(&self) -> bool {
        self.server().is_some()
    }

    pub fn status(&self) -> Status {
        let server = self.server();
        Status {
            address: server.as_ref().map(|server| server.address),
            moved: server.as_ref().is_some_and(|server| server.moved),
            phones: self.rooms.phones(),
            networks: networks::list(),
        }
    }

    /// Listens on one of this computer's addresses, at the port of last time or else a free one.
    pub fn switch_on(&self, network: Ipv4Addr) -> Result<()> {
        let cannot = |detail: String| Error::CannotListen { detail };
        if networks::list().iter().all(|own| own.address != network) {
            return Err(cannot(format!("{network} is not one of this computer's addresses")));
        }
        let mut slot = self.server();
        *slot = None;
        self.app().set_phone_address(None)?;
        let last = self.app().last_phone_address()?.map(|last| last.address);
        let mut ports = last.map(|last| last.port()).into_iter().chain(USUAL_PORT..).take(PORTS_TRIED);
        let port = ports
            .find_map(|port| TcpListener::bind((network, port)).ok())
            .map_or_else(|| TcpListener::bind((network, 0)), Ok);
        let server = port.and_then(|port| {
            let moved = last.is_some_and(|last| port.local_addr().ok() != Some(last));
            self.serve(port, moved)
        });
        let server = server.map_err(|error| cannot(error.to_string()))?;
        self.app().set_phone_address(Some(server.address))?;
        *slot = Some(server);
        Ok(())
    }

    /// Drops every phone. Codes and seats stay good for the next time.
    pub fn switch_off(&self) -> Result<()> {
        *self.server() = None;
        self.app().set_phone_address(None)
    }

    fn serve(&self, port: TcpListener, moved: bool) -> io::Result<Server> {
        Server::start(port, moved, Arc::clone(&self.rooms), self.files.clone())
    }

    fn server(&self) -> MutexGuard<'_, Option<Server>> {
        self.server.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
