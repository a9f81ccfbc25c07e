//! Where the repository and its build are.

use std::path::{Path, PathBuf};

pub fn in_repository(path: &str) -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    format!("{}/{path}", root.display())
}

/// A program such as `wildstack` or `examples/bot`, in the profile of the running test or benchmark.
pub fn built_program(name: &str) -> PathBuf {
    profile_folder().join(name)
}

/// `target/tmp/NAME`, which outlives the run.
pub(super) fn kept_folder(name: &str) -> PathBuf {
    profile_folder().with_file_name("tmp").join(name)
}

/// Such as `target/debug`. Cargo puts tests and benchmarks in its `deps`.
fn profile_folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
}
