//! The static site: two wasm bundles, and the page that picks one.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::packages::{self, Need};
use crate::process::{root, run, target_dir};
use crate::toolchain::{WASM, WasmToolchain, under_clippy};
use crate::{language_folders, trim};

/// Each is a feature of the `wildstack` package.
const BACKENDS: [&str; 2] = ["webgpu", "webgl2"];
const PAGE_FILES: [&str; 10] = [
    "index.html",
    "early-name.js",
    "early-state.js",
    "lettering.js",
    "phone.js",
    "review-worker.js",
    "offline.js",
    "app.webmanifest",
    "icon.svg",
    "config.json",
];
/// They are written into the page, so that the download and the call start a round trip sooner.
const INLINE_FILES: [&str; 4] = ["loader.js", "backend.js", "language.js", "early-call.js"];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Optimised,
    /// For the tests. Clippy checks it as it is built.
    Quick,
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Optimised => "web",
            Self::Quick => "web-quick",
        }
    }

    pub fn folder(self) -> PathBuf {
        target_dir().join(if self == Self::Optimised { "web" } else { "test-site" })
    }
}

/// Builds the site, unless it is up to date, and gives its folder.
pub fn build(profile: Profile) -> Result<PathBuf> {
    packages::install(&[Need::Web])?;
    let toolchain = WasmToolchain::find_or_install()?;
    let mut sources = page_sources()?;
    let mut modules = Vec::new();
    for backend in BACKENDS {
        let mut cargo = toolchain.build()?;
        if profile == Profile::Quick {
            under_clippy(&mut cargo, toolchain.clippy_driver());
        }
        run(cargo.args(["--profile", profile.name(), "--no-default-features", "--features", backend]))?;
        // Cargo puts both bundles at one path.
        let built = WasmToolchain::build_dir().join(WASM).join(profile.name()).join("wildstack.wasm");
        let (module, bytes) = (built.with_file_name(format!("{backend}.wasm")), fs::read(&built)?);
        if !fs::read(&module).is_ok_and(|old| old == bytes) {
            fs::write(&module, bytes)?;
        }
        modules.push(module);
    }
    sources.extend(modules.iter().cloned());
    let folder = profile.folder();
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    if sources.iter().any(|source| modified(source) >= modified(&folder.join("index.html"))) {
        // The site appears whole or not at all, since a running host may be serving the folder.
        let draft = folder.with_extension("draft");
        fs::remove_dir_all(&draft).ok();
        assemble(&draft, &modules, profile).context("can't assemble the site")?;
        fs::remove_dir_all(&folder).ok();
        fs::rename(&draft, &folder)?;
    }
    eprintln!("xtask: the site is in {}", folder.display());
    Ok(folder)
}

fn page_source(name: &str) -> PathBuf {
    root().join("assets/web").join(name)
}

fn languages() -> Result<Vec<(String, Vec<PathBuf>)>> {
    Ok(language_folders::languages(&root().join("render/ui/languages"))?)
}

/// All that the site is made of, but for the bundles.
fn page_sources() -> Result<Vec<PathBuf>> {
    let page = PAGE_FILES.into_iter().chain(INLINE_FILES).map(page_source);
    Ok(page.chain(languages()?.into_iter().flat_map(|(_, files)| files)).collect())
}

/// Writes a file for each language that the bundles lack, and tells `page` what there is.
fn add_languages(folder: &Path, mut page: String) -> Result<String> {
    let mut tags = Vec::new();
    for (tag, files) in languages()? {
        let words = language_folders::joined(&files)?;
        if tag == "en" {
            let own: Vec<_> = words.lines().filter(|line| line.starts_with("page-")).collect();
            page = page.replace(r#""ENGLISH_PAGE_WORDS""#, &serde_json::to_string(&own.join("\n"))?);
        } else {
            fs::write(folder.join(format!("{tag}.ftl.txt")), words)?;
        }
        tags.push(tag);
    }
    Ok(page.replace("LANGUAGE_TAGS", &tags.join(" ")))
}

fn page_with_scripts() -> Result<String> {
    let [loader, backend, language, call] = INLINE_FILES.map(|name| fs::read_to_string(page_source(name)));
    let loader = loader?
        .replace(r#"import { pickBackend } from "./backend.js";"#, &backend?)
        .replace(r#"import { languageFiles, languageIsShown, say } from "./language.js";"#, &language?);
    Ok(fs::read_to_string(page_source("index.html"))?
        .replace(r#" src="loader.js">"#, &format!(">\n{loader}"))
        .replace(r#" src="early-call.js">"#, &format!(">\n{}", call?)))
}

fn assemble(folder: &Path, modules: &[PathBuf], profile: Profile) -> Result<()> {
    fs::create_dir_all(folder)?;
    let mut page = add_languages(folder, page_with_scripts()?)?;
    for (backend, module) in BACKENDS.into_iter().zip(modules) {
        let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
        bindgen
            .input_path(module)
            .out_name(backend)
            .web(true)?
            .typescript(false)
            .omit_default_module_path(true);
        let mut output = bindgen
            // They are a third of a quick bundle, and a panic names its place without them.
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate_output()?;
        trim::drop_unreached(output.wasm_mut());
        output.emit(folder)?;
        // A compressed download doesn't say how long it will be, and the loading bar needs to know.
        let size = fs::metadata(folder.join(format!("{backend}_bg.wasm")))?.len();
        page =
            page.replace(&format!("data-{backend}-bytes=\"0\""), &format!("data-{backend}-bytes=\"{size}\""));
    }
    for name in PAGE_FILES {
        fs::copy(page_source(name), folder.join(name))?;
    }
    let mut build = flate2::Crc::new();
    for file in modules.iter().cloned().chain(page_sources()?) {
        build.update(&fs::read(file)?);
    }
    fs::write(folder.join("index.html"), page.replace("?v=BUILD", &format!("?v={:08x}", build.sum())))?;
    write_icon(&folder.join("icon.png"))?;
    if profile == Profile::Optimised {
        // A compressed copy of the settings would be served in place of a changed one.
        let is_fixed = |path: &PathBuf| path.is_file() && !path.ends_with("config.json");
        let files: Vec<_> =
            fs::read_dir(folder)?.flatten().map(|entry| entry.path()).filter(is_fixed).collect();
        std::thread::scope(|scope| {
            let workers: Vec<_> = files.iter().map(|file| scope.spawn(|| precompress(file))).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("compressing doesn't panic"))
        })?;
    }
    Ok(())
}

/// Browsers take brotli only over HTTPS, so a phone on the local network needs gzip.
fn precompress(file: &Path) -> Result<()> {
    let plain = fs::read(file)?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(&plain)?;
    fs::write(file.with_added_extension("gz"), gzip.finish()?)?;
    let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 24);
    brotli.write_all(&plain)?;
    Ok(fs::write(file.with_added_extension("br"), brotli.into_inner())?)
}

/// iPhones take no SVG for the home screen.
fn write_icon(file: &Path) -> Result<()> {
    let side = wildstack_assets::CELL_PIXELS as u32;
    let mut encoder = png::Encoder::new(fs::File::create(file)?, side, side);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(&wildstack_assets::icon())?)
}
