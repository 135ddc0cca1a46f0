//! Compiling the page, the worker and the library snapshots.
//!
//! Invariant: the page that is tested is the one that is shipped.

use anyhow::Result;

use crate::shell::{Run, command};
use crate::site;
use crate::tools::{WASM_TARGET, WasmTools};

#[derive(Clone, Copy)]
pub enum Profile {
    Small,
    Quick,
}

pub fn dist(profile: Profile) -> Result<()> {
    let tools = WasmTools::install()?;
    let mut trunk = tools.command("trunk")?;
    // Trunk refuses the usual values of NO_COLOR.
    trunk.args(["build", "--skip-version-check"]).env_remove("NO_COLOR");
    match profile {
        Profile::Small => trunk.args(["--release", "--cargo-profile", "web"]),
        Profile::Quick => trunk.args(["--cargo-profile", "web-quick"]),
    };
    if !tools.trunk_downloads {
        // Offline, Trunk keeps Cargo offline too.
        tools.command("cargo")?.arg("fetch").run()?;
        trunk.arg("--offline");
    }
    trunk.run()?;
    // With the whole workspace's features, the library that the tests compiled is not compiled again.
    command("cargo").args(["build", "--workspace", "--bin", "faultline-snapshots"]).run()?;
    command(std::env::current_exe()?.with_file_name("faultline-snapshots")).arg(site::SNAPSHOTS).run()?;

    site::assemble()
}

/// The page and the worker are empty on other targets, so the native run of Clippy sees nothing of them.
pub fn clippy_for_wasm() -> Result<()> {
    let packages = ["--package", "faultline-page", "--package", "faultline-worker"];
    let mut cargo = WasmTools::install()?.command("cargo")?;
    cargo.args(["clippy", "--profile", "web", "--target", WASM_TARGET]).args(packages);
    cargo.args(["--", "-D", "warnings"]).run()
}
