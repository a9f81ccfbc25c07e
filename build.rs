//! Builds the web client into the binary when `WILDSTACK_WEB_DIR` names a built site.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed=WILDSTACK_WEB_DIR");
    let mut entries = String::new();
    if let Some(folder) = env::var_os("WILDSTACK_WEB_DIR").map(PathBuf::from) {
        // Cargo takes a path that doesn't exist for one that has always changed.
        fs::create_dir_all(&folder)?;
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut files: Vec<_> =
            fs::read_dir(folder.canonicalize()?)?.flatten().map(|entry| entry.path()).collect();
        files.sort();
        // Every browser takes gzip, so a wasm bundle that has that form needs no plain one.
        let is_needless = |file: &PathBuf| {
            file.extension().is_some_and(|it| it == "wasm") && file.with_added_extension("gz").exists()
        };
        for file in files.iter().filter(|file| file.is_file() && !is_needless(file)) {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            writeln!(entries, "({name:?}, include_bytes!({file:?})),").map_err(std::io::Error::other)?;
        }
    }
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out_dir.join("site.rs"), format!("&[{entries}]"))
}
