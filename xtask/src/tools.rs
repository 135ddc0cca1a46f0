//! Finding the tools that build and test the page, and installing the missing ones.
//!
//! Invariant: what the machine already has comes first, and an interrupted installation is done again.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};

use crate::shell::{Run, command, find, node_tool, path_with};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";
pub const WASM_FOLDER: &str = "target/wasm";
const TRUNK: &str = "0.21.14";
/// conda-forge has the wasm standard library for few versions of Rust, and the compiler must match it.
const CONDA_RUST: &str = "1.96.0";
/// It must read what the locked `wasm_split_helpers` writes.
const SPLITTER: &str = "0.2.4";
const NODE: &str = "22.12.0";

/// A Rust that compiles to wasm, and Trunk.
pub struct WasmTools {
    /// These go before `PATH`.
    folders: Vec<PathBuf>,
    /// Whether Trunk has to download wasm-bindgen and wasm-opt for itself.
    pub trunk_downloads: bool,
}

impl WasmTools {
    pub fn install() -> Result<Self> {
        let from_conda = cache()?.join(format!("wasm-{CONDA_RUST}"));
        if has_wasm_target() && find("trunk").is_some() {
            Ok(Self { folders: vec![], trunk_downloads: true })
        } else if is_installed(&from_conda) || find("micromamba").is_some() {
            // It has Trunk ready built, which saves minutes, and needs nothing from GitHub.
            Self::from_conda(&from_conda)
        } else {
            Self::from_rustup()
        }
    }

    fn from_rustup() -> Result<Self> {
        if !has_wasm_target() {
            let added = command("rustup").args(["target", "add", WASM_TARGET]).run();
            added.context("the wasm target is missing; with micromamba on PATH it comes from conda-forge instead")?;
        }
        let folders = if find("trunk").is_some() { vec![] } else { vec![cargo_install("trunk", "trunk", TRUNK, "")?] };
        Ok(Self { folders, trunk_downloads: true })
    }

    fn from_conda(root: &Path) -> Result<Self> {
        let (rust, standard_library) = (format!("rust={CONDA_RUST}"), format!("rust-std-{WASM_TARGET}={CONDA_RUST}"));
        let compiler = conda_install(root, &[&rust, &standard_library, &format!("trunk={TRUNK}"), "binaryen"])?;
        let bindgen = cargo_install("wasm-bindgen-cli", "wasm-bindgen", &locked_version("wasm-bindgen")?, "")?;
        Ok(Self { folders: vec![compiler, bindgen], trunk_downloads: false })
    }

    pub fn command(&self, program: &str) -> Result<Command> {
        let mut command = command(program);
        // Two compilers that share a folder undo each other's work.
        command.env("PATH", path_with(&self.folders)?).env("CARGO_TARGET_DIR", std::path::absolute(WASM_FOLDER)?);
        Ok(command)
    }
}

/// The path of the program that splits wasm.
pub fn splitter() -> Result<PathBuf> {
    Ok(cargo_install("wasm_split_cli_support", "wasm-split-cli", SPLITTER, "build-binary")?.join("wasm-split-cli"))
}

fn has_wasm_target() -> bool {
    let library = command("rustc").args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
    library.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn locked_version(package: &str) -> Result<String> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let version = lock.lines().skip_while(|line| *line != format!("name = \"{package}\"")).nth(1);
    Ok(version.and_then(|line| line.split('"').nth(1)).with_context(|| format!("Cargo.lock lacks {package}"))?.into())
}

/// Gives the folder that holds the program.
fn cargo_install(package: &str, program: &str, version: &str, features: &str) -> Result<PathBuf> {
    let root = cache()?.join(format!("{program}-{version}"));
    install_once(&root, || {
        // Optimising a tool takes far longer than it ever saves here.
        let options = ["--version", version, "--bin", program, "--features", features, "--locked", "--debug", "--root"];
        command("cargo").args(["install", package]).args(options).arg(&root).env("CARGO_PROFILE_DEV_DEBUG", "0").run()
    })?;
    Ok(root.join("bin"))
}

/// Gives the folder that holds the programs.
fn conda_install(root: &Path, packages: &[&str]) -> Result<PathBuf> {
    install_once(root, || {
        let options = ["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"];
        command("micromamba").args(options).arg(root).args(packages).run()
    })?;
    Ok(root.join("bin"))
}

fn install_once(root: &Path, install: impl FnOnce() -> Result<()>) -> Result<()> {
    if !is_installed(root) {
        println!("Installing {}", root.display());
        if root.exists() {
            fs::remove_dir_all(root)?;
        }
        install()?;
        fs::write(root.join(".installed"), "")?;
    }
    Ok(())
}

fn is_installed(root: &Path) -> bool {
    root.join(".installed").exists()
}

fn cache() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().find_map(env::var_os).map(PathBuf::from);
    let folder = named.or_else(|| Some(env::home_dir()?.join(".cache"))).context("set XDG_CACHE_HOME to a folder")?;
    Ok(folder.join("faultline"))
}

pub fn npm() -> Result<Command> {
    let mut npm = command(if cfg!(windows) { "npm.cmd" } else { "npm" });
    if !has_recent_node() {
        npm.env("PATH", path_with(&[install_node()?])?);
    }
    Ok(npm)
}

fn has_recent_node() -> bool {
    let major = command("node").args(["--print", "parseInt(process.versions.node)"]).env("NO_COLOR", "1").read();
    major.is_ok_and(|major| major.parse().is_ok_and(|major: u32| major >= 20))
}

fn install_node() -> Result<PathBuf> {
    let root = cache()?.join(format!("node-{NODE}"));
    if find("micromamba").is_some() {
        return conda_install(&root, &["nodejs=22"]);
    }
    let platform = match (env::consts::OS, env::consts::ARCH) {
        ("linux", "x86_64") => "linux-x64",
        ("linux", "aarch64") => "linux-arm64",
        ("macos", "x86_64") => "darwin-x64",
        ("macos", "aarch64") => "darwin-arm64",
        _ => bail!("building the page needs Node.js 20 or later: install it from https://nodejs.org"),
    };
    install_once(&root, || {
        fs::create_dir_all(&root)?;
        let address = format!("https://nodejs.org/dist/v{NODE}/node-v{NODE}-{platform}.tar.gz");
        command("curl").args(["--fail", "--location", "--output", "node.tar.gz", &address]).current_dir(&root).run()?;
        command("tar").args(["-xzf", "node.tar.gz", "--strip-components=1"]).current_dir(&root).run()
    })?;
    Ok(root.join("bin"))
}

/// Installs the npm packages of `folder`, unless those of its present lock file are there.
pub fn packages(folder: &str) -> Result<()> {
    let lock = fs::read(Path::new(folder).join("package-lock.json"))?;
    let installed = Path::new(folder).join("node_modules/.installed-lock");
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm()?.args(["ci", "--ignore-scripts", "--no-audit", "--no-fund"]).current_dir(folder).run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

/// The path of a Chromium, or an empty one for Playwright's own.
pub fn chromium() -> Result<PathBuf> {
    browser("CHROMIUM", &["chromium", "chromium-browser", "google-chrome"], "chromium")
}

/// The path of a Firefox, or an empty one for Playwright's own.
pub fn firefox() -> Result<PathBuf> {
    browser("FIREFOX", &["firefox-esr", "firefox"], "firefox")
}

/// The first of `programs` is also the name of Debian's package.
fn browser(setting: &str, programs: &[&str], playwright_name: &str) -> Result<PathBuf> {
    let present = || env::var_os(setting).map(PathBuf::from).or_else(|| programs.iter().copied().find_map(find));
    if present().is_none() && is_root_on_debian() {
        command("apt-get").args(["update", "-qq"]).run()?;
        let install = ["install", "-qq", "--yes", "--no-install-recommends", programs[0]];
        command("apt-get").args(install).env("DEBIAN_FRONTEND", "noninteractive").run()?;
    }
    if present().is_none() {
        node_tool("tests/browser", "playwright")?.args(["install", playwright_name]).run()?;
    }
    Ok(present().unwrap_or_default())
}

fn is_root_on_debian() -> bool {
    let is_debian =
        fs::read_to_string("/etc/os-release").is_ok_and(|text| text.lines().any(|line| line == "ID=debian"));
    is_debian && command("id").arg("-u").read().is_ok_and(|user| user == "0")
}
