//! Compiling the page, the worker and the library snapshots.
//!
//! Invariant: the page that is tested is the one that is shipped.

use anyhow::Result;

use crate::shell::{Run, command};
use crate::tools::{WASM_FOLDER, WASM_TARGET, WasmTools};
use crate::{site, split};

#[derive(Clone, Copy)]
pub enum Profile {
    Small,
    Quick,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Small => "web",
            Self::Quick => "web-quick",
        }
    }
}

pub fn dist(profile: Profile) -> Result<()> {
    let tools = WasmTools::install()?;
    if !tools.trunk_downloads {
        // Offline, Trunk keeps Cargo offline too.
        tools.command("cargo")?.arg("fetch").run()?;
    }
    trunk(&tools, profile, &[])?;
    std::fs::copy(format!("{WASM_FOLDER}/{WASM_TARGET}/{}/{}", profile.name(), split::LATE_PART), site::LATE_VIEWS)?;
    if matches!(profile, Profile::Small) {
        // The crates are those of the whole engine, so this only links.
        let folder = std::path::absolute(site::FIRST_ENGINE)?;
        trunk(&tools, profile, &["web/worker/first.html", "--dist", &folder.to_string_lossy()])?;
    }
    // With the whole workspace's features, the library that the tests compiled is not compiled again.
    command("cargo").args(["build", "--workspace", "--bin", "faultline-snapshots"]).run()?;
    command(std::env::current_exe()?.with_file_name("faultline-snapshots")).arg(site::SNAPSHOTS).run()?;

    site::assemble()
}

fn trunk(tools: &WasmTools, profile: Profile, options: &[&str]) -> Result<()> {
    let mut trunk = tools.command("trunk")?;
    // Trunk refuses the usual values of NO_COLOR.
    trunk.args(["build", "--skip-version-check"]).args(options).env_remove("NO_COLOR");
    trunk.args(["--cargo-profile", profile.name()]).args(matches!(profile, Profile::Small).then_some("--release"));
    split::wrap_compiler(&mut trunk)?;
    trunk.args((!tools.trunk_downloads).then_some("--offline")).run()
}

/// The page and the worker are empty on other targets, so the native run of Clippy sees nothing of them.
pub fn clippy_for_wasm() -> Result<()> {
    let packages = ["--package", "faultline-page", "--package", "faultline-worker"];
    let mut cargo = WasmTools::install()?.command("cargo")?;
    cargo.args(["clippy", "--profile", "web", "--target", WASM_TARGET]).args(packages);
    cargo.args(["--", "-D", "warnings"]).run()
}
