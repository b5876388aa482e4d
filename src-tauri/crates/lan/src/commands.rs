use std::net::Ipv4Addr;

use bobing_app::{Result, command::Command, commands};

use crate::{Link, Status};

/// For a host that can serve phones, beside the app's own commands.
pub const COMMANDS: &[Command<Link>] = commands!(
    /// Where phones are invited, how many are connected, and this computer's networks.
    fn phone_link(link: &Link) -> Result<Status> {
        Ok(link.status())
    }

    /// Invites phones at one of this computer's addresses or, without one, stops listening.
    fn set_phone_link(link: &Link, network: Option<Ipv4Addr>) -> Result<()> {
        network.map_or_else(|| link.switch_off(), |network| link.switch_on(network))
    }
);
