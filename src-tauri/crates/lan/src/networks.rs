use std::net::{IpAddr, Ipv4Addr};

use serde::Serialize;
use ts_rs::TS;

/// How the names of interfaces begin that belong to virtual machines, containers and tunnels, where no guest is.
const VIRTUAL: [&str; 19] = [
    "docker",
    "podman",
    "lxc",
    "lxd",
    "br-",
    "bridge1",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vnic",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "tailscale",
    "zerotier",
    "zt",
];
/// Likewise for Wi-Fi. A MacBook's is `en0`.
const WIRELESS: [&str; 6] = ["wi-fi", "wifi", "wl", "en0", "无线", "無線"];
/// Where Windows and NetworkManager put this computer when it is itself the hotspot.
const OWN_HOTSPOTS: [Ipv4Addr; 2] = [Ipv4Addr::new(192, 168, 137, 1), Ipv4Addr::new(10, 42, 0, 1)];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Network {
    pub name: String,
    pub address: Ipv4Addr,
}

struct Adapter {
    network: Network,
    is_up: bool,
    is_tunnel: bool,
}

/// From the likeliest to have the guests on it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    OwnHotspot,
    Wireless,
    Wired,
    Virtual,
    /// This computer is the first address, as on a network that it made for its virtual machines.
    /// Windows may call that just "Ethernet 2".
    HostOnly,
    /// No router gave it an address.
    Unconfigured,
    Loopback,
}

impl Adapter {
    fn kind(&self) -> Kind {
        let (name, address) = (self.network.name.to_lowercase(), self.network.address);
        let is_named = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        let is_virtual = self.is_tunnel || is_named(&VIRTUAL);
        if address.is_loopback() {
            Kind::Loopback
        } else if address.is_link_local() {
            Kind::Unconfigured
        } else if OWN_HOTSPOTS.contains(&address) && !is_virtual {
            Kind::OwnHotspot
        } else if is_named(&WIRELESS) {
            Kind::Wireless
        } else if address.octets()[3] == 1 {
            Kind::HostOnly
        } else if is_virtual {
            Kind::Virtual
        } else {
            Kind::Wired
        }
    }
}

/// The likeliest first, and this computer alone last. Nothing is contacted to find them.
pub(crate) fn list() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    in_order(interfaces.filter_map(|interface| {
        let IpAddr::V4(address) = interface.ip() else { return None };
        let (is_up, is_tunnel) = (interface.is_oper_up(), interface.is_p2p());
        Some(Adapter { network: Network { name: interface.name, address }, is_up, is_tunnel })
    }))
}

/// An adapter that is down keeps its last address, at which nobody can reach it.
fn in_order(adapters: impl Iterator<Item = Adapter>) -> Vec<Network> {
    let mut usable: Vec<Adapter> = adapters.filter(|own| own.is_up || own.network.address.is_loopback()).collect();
    usable.sort_by_cached_key(|own| {
        let address = own.network.address;
        (own.kind(), !address.is_private(), address.octets()[0] != 192)
    });
    usable.into_iter().map(|adapter| adapter.network).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn up(name: &str, address: &str) -> Adapter {
        let network = Network { name: name.into(), address: address.parse().unwrap() };
        Adapter { network, is_up: true, is_tunnel: false }
    }

    fn names(adapters: impl IntoIterator<Item = Adapter>) -> Vec<String> {
        in_order(adapters.into_iter()).into_iter().map(|network| network.name).collect()
    }

    #[test]
    fn home_wifi_comes_before_virtual_networks() {
        let found = [
            up("lo", "127.0.0.1"),
            up("eth1", "169.254.3.3"),
            up("vEthernet (WSL)", "192.168.9.1"),
            up("vEthernet (External)", "192.168.1.9"),
            up("eth0", "10.0.0.5"),
            up("Wi-Fi", "192.168.1.7"),
        ];
        assert_eq!(names(found), ["Wi-Fi", "eth0", "vEthernet (External)", "vEthernet (WSL)", "eth1", "lo"]);
    }

    #[test]
    fn no_virtual_adapter_outranks_a_phones_hotspot_or_a_hotels_network() {
        let real = [("WLAN", "172.20.10.2"), ("en0", "10.8.3.77"), ("en7", "172.20.10.3"), ("以太网", "192.168.56.23")];
        for (name, address) in real {
            let found = [
                up("以太网 2", "192.168.56.1"),
                up("bridge100", "192.168.64.1"),
                up("bridge101", "10.211.55.2"),
                up("vEthernet (Default Switch)", "192.168.137.1"),
                Adapter { is_tunnel: true, ..up("Office", "192.168.200.14") },
                up(name, address),
            ];
            assert_eq!(names(found)[0], name);
        }
    }

    #[test]
    fn the_computers_own_hotspot_comes_first_only_while_it_is_on() {
        let found =
            |is_up| [up("WLAN", "192.168.1.7"), Adapter { is_up, ..up("Local Area Connection* 2", "192.168.137.1") }];
        assert_eq!(names(found(true)), ["Local Area Connection* 2", "WLAN"]);
        assert_eq!(names(found(false)), ["WLAN"]);
    }
}
