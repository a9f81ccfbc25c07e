//! The program, and a `share` folder that puts it in a desktop's menu and has it open replays.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::process::root;

pub const DESKTOP_ENTRIES: [&str; 2] = ["wildstack.desktop", "wildstack-replay.desktop"];
const ICON_SIDES: [u32; 3] = [48, 128, 256];

pub fn source(name: &str) -> PathBuf {
    root().join("deploy/linux").join(name)
}

pub fn lay_out(program: &Path, folder: &Path) -> Result<()> {
    fs::copy(program, folder.join("wildstack"))?;
    let shared = |place: &str| {
        let place = folder.join("share").join(place);
        fs::create_dir_all(&place).map(|()| place)
    };
    for entry in DESKTOP_ENTRIES {
        fs::copy(source(entry), shared("applications")?.join(entry))?;
    }
    fs::copy(source("wildstack.xml"), shared("mime/packages")?.join("wildstack.xml"))?;
    for side in ICON_SIDES {
        let file = shared(&format!("icons/hicolor/{side}x{side}/apps"))?.join("wildstack.png");
        let mut encoder = png::Encoder::new(fs::File::create(file)?, side, side);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(&wildstack_assets::icon_of_side(side as usize))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_desktop_entries_name_what_the_archive_holds() {
        let folder = tempfile::tempdir().unwrap();
        lay_out(&root().join("LICENSE-MIT"), folder.path()).unwrap();
        let read = |file: &str| fs::read_to_string(folder.path().join("share").join(file)).unwrap();
        let values = |key: &str| {
            DESKTOP_ENTRIES.map(|entry| {
                let entry = read(&format!("applications/{entry}"));
                entry.lines().find_map(|line| Some(line.strip_prefix(key)?.to_owned()))
            })
        };
        for command in values("Exec=") {
            assert!(folder.path().join(command.unwrap().split(' ').next().unwrap()).is_file());
        }
        for icon in values("Icon=") {
            let file = folder.path().join(format!("share/icons/hicolor/48x48/apps/{}.png", icon.unwrap()));
            let picture = png::Decoder::new(std::io::Cursor::new(fs::read(file).unwrap()));
            assert_eq!(picture.read_info().unwrap().info().size(), (48, 48));
        }
        let [None, Some(opens)] = values("MimeType=") else { panic!("only the viewer takes a file") };
        assert!(read("mime/packages/wildstack.xml").contains(&format!("{:?}", opens.trim_end_matches(';'))));
    }
}
