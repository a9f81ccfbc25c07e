//! Reads `languages/`, for the build script, for xtask's site, and for the tests.

use std::path::{Path, PathBuf};
use std::{fs, io};

fn sorted_entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| is_wanted(path));
    paths.sort();
    Ok(paths)
}

/// The tag of each language, and its Fluent files.
pub fn languages(folder: &Path) -> io::Result<Vec<(String, Vec<PathBuf>)>> {
    let with_files = |language: PathBuf| {
        let tag = language.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok((tag, sorted_entries(&language, |file| file.extension().is_some_and(|it| it == "ftl"))?))
    };
    sorted_entries(folder, Path::is_dir)?.into_iter().map(with_files).collect()
}

/// A language's files as one, without their comments.
pub fn joined(files: &[PathBuf]) -> io::Result<String> {
    let mut all = String::new();
    for file in files {
        let text = fs::read_to_string(file)?;
        let lines = text.trim_start_matches('\u{feff}').lines();
        all.extend(
            lines.filter(|line| !line.is_empty() && !line.starts_with('#')).flat_map(|line| [line, "\n"]),
        );
    }
    Ok(all)
}
