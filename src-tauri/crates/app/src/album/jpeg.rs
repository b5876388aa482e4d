//! What may be kept as a photograph. The page scales it down; here it is only checked.

use sha1::{Digest, Sha1};

use crate::{Error, Result};

pub(super) const MAX_PIXELS: u16 = 1600;
pub(super) const MAX_BYTES: usize = 1_000_000;

/// A photograph is named by its content, so it has one id on every computer.
pub(crate) fn photo_id(bytes: &[u8]) -> String {
    Sha1::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn is_photo_id(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'))
}

pub(super) fn check(bytes: &[u8]) -> Result<()> {
    let longer_side = longer_side(bytes).filter(|_| bytes.ends_with(&[0xff, 0xd9])).ok_or(Error::NotAPhoto)?;
    if longer_side > MAX_PIXELS || bytes.len() > MAX_BYTES {
        return Err(Error::PhotoTooLarge { pixels: MAX_PIXELS, megabytes: MAX_BYTES / 1_000_000 });
    }
    Ok(())
}

/// Walks the segments as far as the header of a baseline or progressive frame.
fn longer_side(bytes: &[u8]) -> Option<u16> {
    let mut rest = bytes.strip_prefix(&[0xff, 0xd8])?;
    loop {
        let number_at = |index: usize| Some(u16::from_be_bytes([*rest.get(index)?, *rest.get(index + 1)?]));
        rest = match number_at(0)? {
            0xffc0..=0xffc2 => return Some(number_at(5)?.max(number_at(7)?)).filter(|&side| side > 0),
            0xffc3.. => rest.get(2 + usize::from(number_at(2)?)..)?,
            _ => return None,
        };
    }
}
