//! Writes the library's snapshots, and the table that includes them.

mod compile;

use std::path::Path;

use faultline_snapshot::{ALWAYS, CATALOGUE};

/// The compiler recurses on the nesting of expressions.
const STACK: usize = 256 << 20;

fn main() {
    println!("cargo::rerun-if-changed=haskell");
    let thread = std::thread::Builder::new()
        .stack_size(STACK)
        .spawn(|| compile::build(Default::default()))
        .expect("a thread can be started");
    let Ok(library) = thread.join() else { std::process::exit(1) };
    if !library.errors.is_empty() {
        eprint!("{}", library.errors);
        std::process::exit(1);
    }
    write(&library, Path::new(&std::env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")));
}

fn write(library: &compile::Library, folder: &Path) {
    let mut code = String::from("static SNAPSHOTS: &[(&str, &[u8])] = &[\n");
    for (name, bytes) in library.files() {
        let path = folder.join(format!("{name}.bin"));
        std::fs::write(&path, bytes).expect("OUT_DIR is writable");
        code += &format!("    ({name:?}, include_bytes!({path:?})),\n");
    }
    let always = library.catalogue.closure(ALWAYS.iter().filter_map(|name| library.catalogue.id(name)));
    let first: Vec<_> =
        [CATALOGUE].into_iter().chain(always.iter().map(|id| library.catalogue.name(*id).as_str())).collect();
    code += &format!("];\npub const FIRST: &[&str] = &{first:?};\n");
    std::fs::write(folder.join("snapshots.rs"), code).expect("OUT_DIR is writable");
}
