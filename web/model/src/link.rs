//! The part of an address after `#`, which says what the page opens.
//!
//! Invariant: a link is only ever data, and one of a later version is refused.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const VERSION: &str = "1";
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    fields: Vec<(String, String)>,
}

impl Link {
    /// `expand` undoes the compression of the field `z`, which holds more fields.
    pub fn parse(fragment: &str, expand: impl Fn(&str) -> Result<String, String>) -> Result<Self, String> {
        // The page's own links start `#/`, which tells assistive tools that they do not lead to a part of the page.
        let mut link = Self { fields: fields(fragment.trim_start_matches(['#', '/'])) };
        if let Some(packed) = link.get("z") {
            let inner = expand(packed).map_err(|cause| format!("It is damaged or was cut short ({cause})."))?;
            link.fields.extend(fields(&inner));
        }
        if link.get("version").is_some_and(|version| version != VERSION) {
            return Err("It was made by a later version of Faultline.".into());
        }
        Ok(link)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(other, _)| other == name).map(|(_, value)| &value[..])
    }
}

fn fields(text: &str) -> Vec<(String, String)> {
    // Form encoders write every space as `+`. Where a space is written any other way, `+` is Haskell's own.
    let text = if text.contains("%20") || text.contains(' ') { text.into() } else { text.replace('+', " ") };
    let pairs = text.split('&').filter(|pair| !pair.is_empty()).map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.map(|(name, value)| (name.to_owned(), percent_decode_str(value).decode_utf8_lossy().into_owned())).collect()
}

pub fn plain(name: &str, value: &str) -> String {
    format!("{name}={}", utf8_percent_encode(value, ESCAPED))
}

pub fn compressed(fields: &[(&str, &str)], compress: impl Fn(&str) -> String) -> String {
    // Escaping no more than it must leaves the text easier to compress.
    let escape = |value: &str| value.replace('%', "%25").replace('&', "%26").replace('+', "%2B");
    let fields = fields.iter().map(|(name, value)| format!("&{name}={}", escape(value)));
    format!("z={}", compress(&format!("version={VERSION}{}", fields.collect::<String>())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn module_of(fragment: &str) -> Option<String> {
        Link::parse(fragment, |_| Err("unused".into())).unwrap().get("module").map(Into::into)
    }

    #[test]
    fn plus_survives_every_way_of_writing_a_link() {
        for fragment in ["#module=f%20x%20%3D%20x%2B1", "#module=f+x+%3D+x%2B1", "#module=f%20x%20=%20x+1"] {
            assert_eq!(module_of(fragment).as_deref(), Some("f x = x+1"), "{fragment}");
        }
    }

    #[test]
    fn compressed_fields_come_back_whole() {
        let text = "a&&b++\"100%25\"=é";
        let fragment = compressed(&[("module", text)], |inner| plain("", inner)[1..].into());
        assert_eq!(Link::parse(&fragment, |inner| Ok(inner.into())).unwrap().get("module"), Some(text));
    }

    #[test]
    fn a_later_version_is_refused() {
        assert!(Link::parse("version=2&module=x", |_| Ok(String::new())).is_err());
    }
}
