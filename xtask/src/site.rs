//! Making `dist/` from the compiled parts, the scripts and `public/`.
//!
//! Invariant: whatever `index.html` loads is in one folder named after its contents, so a browser or a host can never
//! mix the files of two versions.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, write::GzEncoder};
use lzma_rust2::{CheckType, XzOptions, XzWriter};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::shell::{Run, node_tool};
use crate::{licences, tools};

pub const SNAPSHOTS: &str = "target/snapshots";
const TRUNK_OUTPUT: &str = "target/trunk";
/// Trunk empties its folder for each build, so this is there only after a full one.
pub const FIRST_ENGINE: &str = "target/trunk/first";
pub const LATE_VIEWS: &str = "target/trunk/views.wasm";
const BUDGET_IN_KILOBYTES: usize = 750;
const FIRST_DOWNLOAD: &[&str] = &[
    "app.js",
    "style.css",
    "icon.svg",
    "page.wasm.xz",
    "first-engine.js.xz",
    "first-engine.wasm.xz",
    "library/first.bin.xz",
];

/// Files by their path.
type Files = BTreeMap<String, Vec<u8>>;

/// Writes `dist/`, and prints the size of the first download.
pub fn assemble() -> Result<()> {
    tools::packages("web")?;
    let template = String::from_utf8(read(format!("{TRUNK_OUTPUT}/index.html"))?)?;
    let exercises = read_folder("public/exercises")?;
    let is_full = Path::new(FIRST_ENGINE).exists();
    let page = format!("--alias:faultline-page=../{TRUNK_OUTPUT}/faultline-page.js");
    // The split page imports its loader by this name.
    fs::write(format!("{TRUNK_OUTPUT}/__wasm_split.js"), r#"export * from "../../web/script/late.ts";"#)?;
    let unpacker = bundle("script/unpack.ts", &["--global-name=decoder".into()])?;
    let main = bundle("script/main.ts", &[page, format!("--define:HAS_FIRST_ENGINE={is_full}")])?;
    // The comment has Chromium compile the script as it arrives, off the main thread.
    let app =
        format!("//# allFunctionsCalledOnLoad\nfunction faultlineUnpacker(){{{unpacker};return decoder.unpack}}{main}");
    let style = bundle("../public/styles/main.css", &[])?;
    let markdown = bundle("script/markdown.ts", &[])?;
    let licences = licences::notices()?;
    let icon = read("public/icon.svg")?;

    let mut assets = compressed(fetched_assets(&exercises)?, is_full)?;
    let pack = pack(&assets);
    if is_full {
        assets.extend(compressed(engine(FIRST_ENGINE, "first-engine")?, is_full)?);
    }
    let single_file = single_file(&template, &icon, &style, &[&pack, &markdown, &app], &licences);
    let linked =
        [("app.js", app.into()), ("markdown.js", markdown.into()), ("style.css", style.into()), ("icon.svg", icon)];
    assets.extend(linked.map(|(name, bytes)| (name.to_owned(), bytes)));

    let contents = assets.values().fold(Sha256::new_with_prefix(&single_file), Digest::chain_update);
    let version = format!("v-{:.12x}", contents.finalize());
    let index = index(&template, &version);
    if is_full {
        report_sizes(&index, &assets, &single_file)?;
    }

    let mut site: Files = assets.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)).collect();
    site.extend([("index.html".into(), index.into()), ("faultline.html".into(), single_file.into())]);
    let offline = json!({ "version": version, "files": site.keys().collect::<Vec<_>>() });
    let service_worker = bundle("../public/service-worker.ts", &[format!("--banner:js=const SITE = {offline};")])?;
    site.insert("service-worker.js".into(), service_worker.into());
    site.insert("licences.txt".into(), licences.into());
    site.insert("embed.js".into(), bundle("script/element.ts", &[])?.into());
    site.insert(format!("{version}/pack.js"), pack.into());
    site.extend(exercises.into_iter().map(|(name, bytes)| (format!("exercises/{name}"), bytes)));
    write(&site)
}

/// What the page asks for by name once its script runs.
fn fetched_assets(exercises: &Files) -> Result<Files> {
    // A number in front of a file's name only sets its place in the gallery.
    let stem =
        |name: &str| Some(name.rsplit_once('.')?.0.trim_start_matches(|it: char| !it.is_alphabetic()).to_owned());
    let gallery: Vec<_> = exercises.iter().map(|(name, text)| (stem(name), String::from_utf8_lossy(text))).collect();
    let mut assets = Files::from([
        ("page.wasm".into(), read(format!("{TRUNK_OUTPUT}/faultline-page_bg.wasm"))?),
        ("views.wasm".into(), read(LATE_VIEWS)?),
        ("gallery.json".into(), serde_json::to_vec(&gallery)?),
    ]);
    assets.extend(engine(TRUNK_OUTPUT, "whole-engine")?);
    assets.extend(read_folder(SNAPSHOTS)?.into_iter().map(|(name, bytes)| (format!("library/{name}"), bytes)));
    Ok(assets)
}

/// A worker's script and its program.
fn engine(folder: &str, name: &str) -> Result<Files> {
    let script = bundle("worker/main.ts", &[format!("--alias:faultline-worker=../{folder}/{name}.js")])?;
    let program = read(format!("{folder}/{name}_bg.wasm"))?;
    Ok(Files::from([(format!("{name}.js"), script.into()), (format!("{name}.wasm"), program)]))
}

/// Many course hosts compress no wasm, and xz makes it a fifth smaller than those that do.
fn compressed(assets: Files, is_thorough: bool) -> Result<Files> {
    let compress = |(name, bytes): (String, Vec<u8>)| {
        let mut options = XzOptions::with_preset(if is_thorough { 9 } else { 0 });
        // The page's decoder knows only this check, and sets the whole dictionary aside.
        options.check_type = CheckType::Crc32;
        options.lzma_options.dict_size = bytes.len().next_power_of_two().clamp(1 << 12, 1 << 21) as u32;
        // Nothing in these files is aligned.
        options.lzma_options.pb = 0;
        options.lzma_options.nice_len = 273;
        let mut writer = XzWriter::new(Vec::new(), options)?;
        writer.write_all(&bytes)?;
        Ok((format!("{name}.xz"), writer.finish()?))
    };
    assets.into_iter().map(compress).collect()
}

/// A script that carries the assets, for where nothing can be fetched: `file://` and sandboxed frames.
fn pack(assets: &Files) -> String {
    let packed: BTreeMap<_, _> = assets.iter().map(|(name, bytes)| (name, BASE64_STANDARD.encode(bytes))).collect();
    format!("globalThis.faultlinePack={}", json!(packed))
}

fn index(template: &str, version: &str) -> String {
    let head =
        format!(r#"<link rel="icon" href="{version}/icon.svg" /><link rel="stylesheet" href="{version}/style.css" />"#);
    let sources = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";
    fill(template, sources, &head, &format!(r#"<script defer src="{version}/app.js"></script>"#))
}

fn single_file(template: &str, icon: &[u8], style: &str, scripts: &[&str], licences: &str) -> String {
    let hash = |text: &&str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
    let script_hashes = scripts.iter().map(hash).collect::<Vec<_>>().join(" ");
    let sources = format!("script-src {script_hashes} 'wasm-unsafe-eval'; style-src {}", hash(&style));
    let icon = BASE64_STANDARD.encode(icon);
    let head = format!(r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}" /><style>{style}</style>"#);
    let scripts: Vec<_> = scripts.iter().map(|script| format!("<script>{script}</script>")).collect();
    // Two hyphens could end the comment.
    let licences = format!("<!--\n{}-->", licences.replace("--", "- -"));
    fill(template, &sources, &head, &(licences + &scripts.concat()))
}

/// The policy makes the browser itself refuse any request to another origin.
fn fill(template: &str, sources: &str, head: &str, scripts: &str) -> String {
    let rest = "worker-src 'self' blob:; connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'";
    // Chromium sets style attributes of its own when typing replaces a selection.
    let editing = "style-src-attr 'unsafe-inline'";
    template
        .replacen("{{policy}}", &format!("default-src 'none'; {sources}; {rest}; {editing}"), 1)
        .replacen("<!-- assets -->", head, 1)
        .replacen("<!-- scripts -->", scripts, 1)
}

/// `entry` is relative to `web/`. Scripts come out as classic ones, since modules cannot load in a sandboxed frame.
fn bundle(entry: &str, options: &[String]) -> Result<String> {
    node_tool("web", "esbuild")?
        .args([entry, "--bundle", "--minify", "--format=iife", "--target=chrome123,firefox128,safari17.5"])
        .args(["--legal-comments=none", "--loader:.svg=dataurl", "--define:import.meta.url=undefined"])
        .arg("--alias:faultline-script=./script/index.ts")
        .args(options)
        .read()
}

fn report_sizes(index: &str, assets: &Files, single_file: &str) -> Result<()> {
    println!("Download to the first ranking, gzipped:");
    let files = FIRST_DOWNLOAD.iter().map(|&name| (name, &assets[name][..]));
    let mut total = 0;
    for (name, bytes) in std::iter::once(("index.html", index.as_bytes())).chain(files) {
        let size = gzip(bytes)?.len();
        println!("  {name:<24}{:>6} KB", size.div_ceil(1000));
        total += size;
    }
    let total = total.div_ceil(1000);
    let standing = if total <= BUDGET_IN_KILOBYTES { "within" } else { "OVER" };
    println!("  {:<24}{total:>6} KB, {standing} the budget of {BUDGET_IN_KILOBYTES} KB", "total");
    println!("The whole engine, fetched next: {} KB", assets["whole-engine.wasm.xz"].len().div_ceil(1000));
    println!("dist/faultline.html, with everything: {} KB", single_file.len().div_ceil(1000));
    Ok(())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).with_context(|| format!("could not read {}", path.as_ref().display()))
}

fn read_folder(folder: &str) -> Result<Files> {
    let entries = fs::read_dir(folder).with_context(|| format!("could not list {folder}"))?;
    entries.map(|entry| entry.map_err(Into::into).and_then(named_contents)).collect()
}

fn named_contents(entry: fs::DirEntry) -> Result<(String, Vec<u8>)> {
    Ok((entry.file_name().to_string_lossy().into_owned(), read(entry.path())?))
}

fn write(site: &Files) -> Result<()> {
    let dist = Path::new("dist");
    if dist.exists() {
        fs::remove_dir_all(dist)?;
    }
    for (name, bytes) in site {
        let path = dist.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dist))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
