//! The build splits the page in two, for which it needs to know what each function refers to.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
}
