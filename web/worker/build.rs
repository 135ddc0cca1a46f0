//! The compiler recurses on nested source, so it needs more stack than wasm's usual megabyte.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 16 << 20);
    }
}
