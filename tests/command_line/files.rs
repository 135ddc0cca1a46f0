//! Files as people save them give the result that clean ones give.

use crate::commands::{SIZE, SIZE_TESTS};
use crate::folder::Folder;

fn report(name: &str, module: &[u8], tests: &[u8]) -> (i32, serde_json::Value) {
    let folder = Folder::with(&[]);
    folder.write(name, module);
    folder.write("tests.txt", tests);
    folder.json(&format!("locate {name} tests.txt"))
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let savings: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.replace('\n', "\r").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.trim_end().into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| [text.as_bytes(), b"-- caf\xe9\n"].concat(),
    ];
    let clean = report("Size.hs", SIZE.as_bytes(), SIZE_TESTS.as_bytes());
    assert_eq!(clean.1["ranking"][0]["line"], 6);
    for save in savings {
        assert_eq!(report("Size.hs", &save(SIZE), &save(SIZE_TESTS)), clean);
    }
}

#[test]
fn a_literate_module_keeps_its_lines() {
    let birds: String = SIZE.lines().map(|line| format!("> {line}\n")).collect();
    let (status, report) = report("Size.lhs", format!("Counting.\n\n{birds}").as_bytes(), SIZE_TESTS.as_bytes());
    assert_eq!((status, report["ranking"][0]["line"].as_u64()), (0, Some(8)));
}

#[test]
fn a_byte_that_is_not_utf8_is_named_where_it_stands() {
    let (status, report) = report("Size.hs", b"drink = \"caf\xe9\"\n", b"null drink");
    let error = &report["diagnostics"][0];
    assert_eq!((status, error["code"].as_str(), error["column"].as_u64()), (2, Some("encoding"), Some(13)));
}
