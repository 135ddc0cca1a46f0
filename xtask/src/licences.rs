//! The licences of everything that is compiled into the page.
//!
//! Invariant: the list comes from the lock files, so a new dependency is on it without anyone's care.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{Run, command};
use crate::tools::WASM_TARGET;

struct Package {
    name: String,
    licence: String,
    folder: PathBuf,
}

/// Each distinct text once, under the names of the packages that carry it.
pub fn notices() -> Result<String> {
    let mut carriers = BTreeMap::<String, BTreeSet<String>>::new();
    for Package { name, licence, folder } in crates()?.into_iter().chain(npm_packages()?) {
        let mut texts = licence_files(&folder)?;
        if texts.is_empty() {
            texts.push(format!("Licence: {licence}"));
        }
        for text in texts {
            carriers.entry(text).or_default().insert(name.clone());
        }
    }
    let own = format!("Faultline\n\n{}", fs::read_to_string("LICENSE")?);
    let others = carriers.into_iter().map(|(text, names)| format!("{}\n\n{text}\n", Vec::from_iter(names).join(", ")));
    Ok(std::iter::once(own).chain(others).collect::<Vec<_>>().join("\n========\n\n"))
}

fn crates() -> Result<Vec<Package>> {
    let packages = ["--package", "faultline-page", "--package", "faultline-worker"];
    let options = ["--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
    let tree = command("cargo").arg("tree").args(packages).args(options).read()?;
    let metadata: Value = serde_json::from_str(&command("cargo").args(["metadata", "--format-version", "1"]).read()?)?;
    let all = metadata["packages"].as_array().context("Cargo listed no packages")?;
    let foreign = all.iter().filter(|package| !package["source"].is_null()).map(|package| Package {
        name: format!("{} v{}", text(&package["name"]), text(&package["version"])),
        licence: text(&package["license"]),
        folder: Path::new(&text(&package["manifest_path"])).with_file_name(""),
    });
    Ok(foreign.filter(|package| tree.lines().any(|line| line == package.name)).collect())
}

fn npm_packages() -> Result<Vec<Package>> {
    let lock: Value = serde_json::from_slice(&fs::read("web/package-lock.json")?)?;
    let all = lock["packages"].as_object().context("web/package-lock.json lists no packages")?;
    let shipped = all.iter().filter(|(path, package)| !path.is_empty() && package["dev"].is_null());
    let package = |(path, package): (&String, &Value)| Package {
        name: format!("{} v{}", path.trim_start_matches("node_modules/"), text(&package["version"])),
        licence: text(&package["license"]),
        folder: Path::new("web").join(path),
    };
    Ok(shipped.map(package).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if path.is_file() && name.starts_with("licen") {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).replace('\r', "").trim().to_owned());
        }
    }
    // A package with two licences offers a choice, and the other one is far shorter.
    if texts.len() == 2 && texts.iter().any(|text| text.contains("Apache License")) {
        texts.retain(|text| !text.contains("Apache License"));
    }
    Ok(texts)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
