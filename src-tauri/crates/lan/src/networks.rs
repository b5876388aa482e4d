use std::net::{IpAddr, Ipv4Addr};

use serde::Serialize;
use ts_rs::TS;

/// Interfaces that belong to virtual machines, containers and tunnels, where no guest is.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtualbox", "tun", "utun", "tailscale"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Network {
    pub name: String,
    pub address: Ipv4Addr,
}

/// The likeliest first, and this computer alone last. Nothing is contacted to find them.
pub(crate) fn list() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    in_order(interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(Network { name: interface.name, address }),
        IpAddr::V6(_) => None,
    }))
}

fn in_order(networks: impl Iterator<Item = Network>) -> Vec<Network> {
    let mut all: Vec<Network> = networks.collect();
    all.sort_by_cached_key(|Network { name, address }| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (address.is_loopback(), is_virtual, !address.is_private(), address.octets()[0] != 192)
    });
    all
}

#[test]
fn home_wifi_comes_before_virtual_networks() {
    let found = [
        ("lo", "127.0.0.1"),
        ("vEthernet (WSL)", "192.168.9.1"),
        ("eth1", "169.254.3.3"),
        ("eth0", "10.0.0.5"),
        ("Wi-Fi", "192.168.1.7"),
    ];
    let networks =
        found.into_iter().map(|(name, address)| Network { name: name.into(), address: address.parse().unwrap() });
    let names: Vec<String> = in_order(networks).into_iter().map(|network| network.name).collect();
    assert_eq!(names, ["Wi-Fi", "eth0", "eth1", "vEthernet (WSL)", "lo"]);
}
