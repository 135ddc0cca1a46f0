//! The worker that the page starts with.

fn main() {
    #[cfg(target_arch = "wasm32")]
    faultline_worker::install(faultline_engine::FirstEngine::default());
}
