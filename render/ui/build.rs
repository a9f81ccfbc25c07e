//! Lists the languages that have a folder in `languages/`, and embeds their words. A browser's bundle
//! gets only English, and fetches the others from the site.

mod language_folders;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names it"));
    let is_for_browsers = env::var_os("CARGO_CFG_TARGET_ARCH").is_some_and(|it| it == "wasm32");
    let mut entries = String::new();
    for (tag, files) in language_folders::languages(Path::new("languages"))? {
        let words = language_folders::joined(&files)?;
        let message = |key: &str| {
            words
                .lines()
                .find_map(|line| Some(line.strip_prefix(key)?.trim_start().strip_prefix('=')?.trim()))
        };
        let (name, is_right_to_left) =
            (message("language-name").unwrap_or(&tag), message("language-direction") == Some("rtl"));
        let file = out.join(format!("{tag}.ftl"));
        fs::write(&file, &words)?;
        let embedded = match is_for_browsers || tag == "en" {
            true => "None".to_owned(),
            false => format!("Some(include_str!({file:?}))"),
        };
        entries += &format!(
            "Language {{ tag: {tag:?}, name: {name:?}, is_right_to_left: {is_right_to_left}, embedded: {embedded} }},"
        );
    }
    fs::write(out.join("languages.rs"), format!("&[{entries}]"))
}
