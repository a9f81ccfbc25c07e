//! The program as an application bundle.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use icns::{IconFamily, IconType, Image, PixelFormat};

use crate::process::{command, root, run};

/// cpal links Core Audio's process taps, which came with this version.
pub const OLDEST_SYSTEM: &str = "14.2";
const PROGRAM: &str = "Wildstack.app/Contents/MacOS/wildstack";
const ICON_TYPES: [IconType; 8] = [
    IconType::RGBA32_16x16_2x,
    IconType::RGBA32_32x32_2x,
    IconType::RGBA32_128x128,
    IconType::RGBA32_128x128_2x,
    IconType::RGBA32_256x256,
    IconType::RGBA32_256x256_2x,
    IconType::RGBA32_512x512,
    IconType::RGBA32_512x512_2x,
];

/// Gives the bundle.
pub fn lay_out(program: &Path, folder: &Path) -> Result<PathBuf> {
    let bundle = folder.join("Wildstack.app");
    let contents = bundle.join("Contents");
    fs::create_dir_all(contents.join("MacOS"))?;
    fs::create_dir_all(contents.join("Resources"))?;
    fs::copy(program, folder.join(PROGRAM))?;
    // For a terminal.
    #[cfg(unix)]
    std::os::unix::fs::symlink(PROGRAM, folder.join("wildstack"))?;

    let information = fs::read_to_string(root().join("deploy/macos/Info.plist"))?
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@OLDEST_SYSTEM@", OLDEST_SYSTEM);
    fs::write(contents.join("Info.plist"), information)?;
    let mut icons = IconFamily::new();
    for kind in ICON_TYPES {
        icons.add_icon_with_type(&icon_with_margin(kind.pixel_width())?, kind)?;
    }
    icons.write(fs::File::create(contents.join("Resources/wildstack.icns"))?)?;
    Ok(bundle)
}

/// The Dock's icons fill four fifths of their square.
fn icon_with_margin(side: u32) -> Result<Image> {
    let (outer, margin) = (side as usize, side as usize / 10);
    let inner = outer - 2 * margin;
    let mut pixels = vec![0; 4 * outer * outer];
    let rows = pixels.chunks_mut(4 * outer).skip(margin);
    for (row, art) in rows.zip(wildstack_assets::icon_of_side(inner).chunks(4 * inner)) {
        row[4 * margin..][..art.len()].copy_from_slice(art);
    }
    Ok(Image::from_data(PixelFormat::RGBA, side, side, pixels)?)
}

/// Signs with no identity. The linker's signature covers the program alone, and macOS calls a
/// download with such a bundle damaged, with no offer to open it anyway.
pub fn sign(bundle: &Path) -> Result<()> {
    run(command("codesign").args(["--force", "--sign", "-"]).arg(bundle))
}

#[cfg(all(test, unix))]
mod tests {
    use plist::Value;

    use super::*;

    /// The text at a path of keys, where an array stands for its first item.
    fn text<'a>(information: &'a Value, keys: &[&str]) -> &'a str {
        let step = |value: &'a Value, key: &&str| {
            let found =
                value.as_dictionary().and_then(|it| it.get(key)).unwrap_or_else(|| panic!("no {key}"));
            found.as_array().map_or(found, |items| &items[0])
        };
        keys.iter().fold(information, step).as_string().unwrap()
    }

    #[test]
    fn the_bundle_holds_what_its_information_names() {
        let (folder, program) = (tempfile::tempdir().unwrap(), root().join("LICENSE-MIT"));
        let contents = lay_out(&program, folder.path()).unwrap().join("Contents");
        let information = Value::from_file(contents.join("Info.plist")).unwrap();
        let text = |keys: &[&str]| text(&information, keys);

        for copy in
            [contents.join("MacOS").join(text(&["CFBundleExecutable"])), folder.path().join("wildstack")]
        {
            assert_eq!(fs::read(copy).unwrap(), fs::read(&program).unwrap());
        }
        let icons = fs::File::open(contents.join("Resources").join(text(&["CFBundleIconFile"]))).unwrap();
        let icon = IconFamily::read(icons).unwrap().get_icon_with_type(IconType::RGBA32_512x512_2x).unwrap();
        let alpha = |x: usize| icon.data()[4 * (512 * 1024 + x) + 3];
        assert_eq!([90, 120, 904, 934].map(alpha), [0, 255, 255, 0]);

        assert_eq!(text(&["CFBundleShortVersionString"]), env!("CARGO_PKG_VERSION"));
        assert_eq!(text(&["LSMinimumSystemVersion"]), OLDEST_SYSTEM);
        // macOS ends a program that opens the microphone without its note.
        assert!(text(&["NSMicrophoneUsageDescription"]).contains("microphone"));
        assert!(text(&["NSLocalNetworkUsageDescription"]).contains("network"));
        let declared = |keys: &[&str]| text(&[&["UTExportedTypeDeclarations"], keys].concat());
        assert_eq!(text(&["CFBundleDocumentTypes", "LSItemContentTypes"]), declared(&["UTTypeIdentifier"]));
        assert_eq!(declared(&["UTTypeTagSpecification", "public.filename-extension"]), "wsr");
    }
}
