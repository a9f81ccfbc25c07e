//! Joins the Fluent files of each folder in `languages/` into one file for that language.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names it"));
    for language in sorted_entries(Path::new("languages"))? {
        let files =
            sorted_entries(&language)?.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        let tag = language.file_name().expect("an entry has a name");
        fs::write(out.join(tag).with_extension("ftl"), files.join("\n"))?;
    }
    Ok(())
}
