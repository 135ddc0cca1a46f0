//! The worker that takes over after the first ranking.

fn main() {
    #[cfg(target_arch = "wasm32")]
    faultline_worker::install(faultline_engine::Engine::default());
}
