//! The text of what an author exports.
//!
//! Invariant: an author's text never becomes markup or a path.

/// The name of the page inside a SCORM package.
pub const SCORM_PAGE: &str = "index.html";

/// `address` includes the exercise's link.
pub fn frame(title: &str, address: &str) -> String {
    let (title, address) = (escape(title), escape(address));
    format!(r#"<iframe title="{title}" src="{address}" width="100%" height="640" loading="lazy"></iframe>"#)
}

/// `imsmanifest.xml` for a SCORM 1.2 package of one page.
pub fn scorm_manifest(id: &str, title: &str) -> String {
    let id: String = id.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '-' }).collect();
    let title = escape(&title.chars().filter(|it| !it.is_control()).take(200).collect::<String>());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="faultline-{id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>{title}</title>
      <item identifier="item" identifierref="page"><title>{title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="{SCORM_PAGE}">
      <file href="{SCORM_PAGE}"/>
    </resource>
  </resources>
</manifest>
"#
    )
}

/// A name that stays in the folder that it is saved or unzipped in.
pub fn file_name(name: &str) -> String {
    let safe = name.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "_");
    match safe.trim_start_matches('.') {
        "" => "_".to_owned(),
        name => name.to_owned(),
    }
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text() {
        let title = r#""><script>&"#;
        assert!(frame(title, "a#b&c").starts_with(r#"<iframe title="&quot;&gt;&lt;script&gt;&amp;" src="a#b&amp;c""#));
        let manifest = scorm_manifest(title, title);
        assert!(manifest.contains("<title>&quot;&gt;&lt;script&gt;&amp;</title>") && !manifest.contains("<script"));
    }

    #[test]
    fn a_file_name_is_never_a_path() {
        assert_eq!(["../../a.hs", r"C:\a.hs", ".."].map(file_name), ["_.._a.hs", "C__a.hs", "_"]);
    }
}
