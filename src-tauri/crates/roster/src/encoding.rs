use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GB18030, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Result, RosterError};

/// The text, its encoding, and a doubt if another encoding would do as well.
pub(super) fn decode(bytes: &[u8], chosen: Option<&str>) -> Result<(String, &'static Encoding, Option<RosterError>)> {
    let (encoding, is_sure) = match chosen {
        Some(label) => (
            Encoding::for_label(label.as_bytes())
                .ok_or_else(|| RosterError::UnknownEncoding { label: label.to_owned() })?,
            true,
        ),
        None => detect(bytes),
    };
    let (text, encoding, is_broken) = encoding.decode(bytes);
    let is_garbled = is_broken || text.contains(['\u{fffd}', '\0']);
    Ok((text.into_owned(), encoding, (is_garbled || !is_sure).then_some(RosterError::Encoding)))
}

fn detect(bytes: &[u8]) -> (&'static Encoding, bool) {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return (encoding, true);
    }
    // Line ends and digits give UTF-16 zero bytes, all on one side.
    if let Some(zero) = bytes.iter().position(|&byte| byte == 0) {
        return (if zero % 2 == 1 { UTF_16LE } else { UTF_16BE }, true);
    }
    if std::str::from_utf8(bytes).is_ok() {
        return (UTF_8, true);
    }
    // A few names are little to go on. A known heading settles it; otherwise the guess must not
    // depend on where the file is supposed to come from.
    let has_heading = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes).unwrap_or_default();
        ["姓名", "名字"].iter().any(|heading| text.contains(heading))
    };
    if let Some(encoding) = [GB18030, BIG5].into_iter().find(has_heading) {
        return (encoding, true);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let [anywhere, mainland, taiwan] =
        [None, Some(&b"cn"[..]), Some(b"tw")].map(|place| detector.guess(place, Utf8Detection::Deny));
    let lone_accents = bytes.windows(2).all(|pair| pair[0] < 0x80 || pair[1] < 0x80);
    match anywhere {
        _ if lone_accents => (WINDOWS_1252, true),
        guess if guess == GBK => (GB18030, mainland == GBK),
        guess if guess == BIG5 => (BIG5, taiwan == BIG5),
        guess if guess == WINDOWS_1252 => (WINDOWS_1252, true),
        _ => (GB18030, false),
    }
}
