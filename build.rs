//! What is built into the program: the web client, and on Windows its icon and name.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        link_windows_resources(&out_dir)?;
    }
    embed_site(&out_dir)
}

fn link_windows_resources(out_dir: &Path) -> io::Result<()> {
    let mut icon = ico::IconDir::new(ico::ResourceType::Icon);
    for side in [16, 24, 32, 48, 64, 256] {
        let image = ico::IconImage::from_rgba_data(side, side, wildstack_assets::icon_of_side(side as usize));
        icon.add_entry(ico::IconDirEntry::encode(&image)?);
    }
    let file = out_dir.join("wildstack.ico");
    icon.write(fs::File::create(&file)?)?;
    winresource::WindowsResource::new()
        .set_icon(&file.to_string_lossy())
        .set("ProductName", "Wildstack")
        // The firewall's question and the task manager call the program by this.
        .set("FileDescription", "Wildstack")
        .compile()
}

/// The site is empty unless `WILDSTACK_WEB_DIR` names a built one.
fn embed_site(out_dir: &Path) -> io::Result<()> {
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
            writeln!(entries, "({name:?}, include_bytes!({file:?})),").map_err(io::Error::other)?;
        }
    }
    fs::write(out_dir.join("site.rs"), format!("&[{entries}]"))
}
