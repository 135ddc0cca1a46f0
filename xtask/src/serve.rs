//! Serving `dist/` to this machine.
//!
//! Invariant: it listens on loopback alone, and reads nothing outside `dist/`.

use std::fs::File;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, ResponseBox, Server};

pub fn listen(port: u16) -> Result<Server> {
    Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("port {port}: {error}. Choose another with --port."))
}

pub fn run(server: &Server) {
    println!("Faultline is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(request.url());
        let response = response.unwrap_or_else(|| Response::from_string("Not found").with_status_code(404).boxed());
        // A browser that has stopped listening is no reason to stop serving.
        let _ = request.respond(response);
    }
}

fn file(address: &str) -> Option<ResponseBox> {
    let path = relative_path(address)?;
    let kind = match path.extension()?.to_str()? {
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "css" => "text/css",
        "svg" => "image/svg+xml",
        "bin" => "application/octet-stream",
        _ => "text/plain; charset=utf-8",
    };
    let file = File::open(Path::new("dist").join(path)).ok()?;
    Some(Response::from_file(file).with_header(Header::from_bytes("Content-Type", kind).ok()?).boxed())
}

fn relative_path(address: &str) -> Option<&Path> {
    let path = address.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if path.is_empty() { "index.html" } else { path });
    path.components().all(|part| matches!(part, Component::Normal(_))).then_some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_stay_inside_the_site() {
        assert_eq!(relative_path("/?a=b"), Some(Path::new("index.html")));
        assert_eq!(relative_path("/v-1/app.js"), Some(Path::new("v-1/app.js")));
        assert_eq!(relative_path("/../Cargo.toml"), None);
        assert_eq!(relative_path("//Cargo.toml"), None);
    }
}
