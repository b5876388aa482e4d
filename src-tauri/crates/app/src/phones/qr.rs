use std::net::SocketAddr;

use qrcode::Color;
use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result};

/// The blank border that scanners need, in modules.
const QUIET: usize = 4;

/// An address, and its QR code as an SVG path in a square of `size`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct QrCode {
    pub url: String,
    pub size: usize,
    pub path: String,
}

impl QrCode {
    /// The code stands twice. A scanner's warning page may drop what follows the `#`, where programs look for it.
    pub(super) fn inviting(address: SocketAddr, code: &str) -> Result<Self> {
        Self::new(format!("http://{address}/?code={code}#{code}"))
    }

    pub(super) fn new(url: String) -> Result<Self> {
        let code = qrcode::QrCode::new(&url).map_err(Error::unexpected)?;
        let width = code.width();
        let dark = code.into_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
        let path =
            dark.map(|(index, _)| format!("M{} {}h1v1h-1z", QUIET + index % width, QUIET + index / width)).collect();
        Ok(Self { url, size: width + 2 * QUIET, path })
    }
}
