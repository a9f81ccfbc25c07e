//! The system's fonts, and which of them draws a letter.

use std::collections::HashMap;
use std::sync::Arc;

use fontdb::{Database, FaceInfo, ID, Stretch};
use harfrust::font::Blob;
use skrifa::{FontRef, Tag};
use unicode_properties::emoji::{EmojiStatus, UnicodeEmoji};
use unicode_script::Script;

use super::families::preferred;
use crate::{Han, Style};

pub const WEIGHT_AXIS: Tag = Tag::new(b"wght");
/// Some of Apple's fonts have none of these, and only macOS can draw them.
const GLYPH_TABLES: [&[u8; 4]; 5] = [b"glyf", b"CFF ", b"CFF2", b"CBDT", b"sbix"];
const CHOICES_KEPT: usize = 20_000;

/// A font at one weight.
pub struct Face {
    files: Arc<Database>,
    id: Option<ID>,
    pub shaper: harfrust::Font,
    /// Whether it must be thickened to pass for bold.
    pub is_too_thin: bool,
}

impl Face {
    fn built_in(files: &Arc<Database>, weight: u16) -> Self {
        let font = harfrust::Font::new(wildstack_assets::FONT, 0).expect("the built-in font is whole");
        Self { files: files.clone(), id: None, shaper: at_weight(&font, weight), is_too_thin: false }
    }

    /// The shaper gets a copy of each table that it asks for. The glyphs, which can be 100 MB, stay on disk.
    fn load(files: &Arc<Database>, info: &FaceInfo, weight: u16) -> Option<Self> {
        let has_glyphs =
            |font: FontRef| GLYPH_TABLES.iter().any(|tag| font.table_data(Tag::new(tag)).is_some());
        read(files, info.id, has_glyphs).filter(|&has| has)?;
        let (source, id) = (files.clone(), info.id);
        let tables: Arc<dyn Fn(Tag) -> Option<Blob> + Send + Sync> = Arc::new(move |tag| {
            read(&source, id, |font| Some(font.table_data(tag)?.as_bytes().to_vec().into()))?
        });
        let font = harfrust::Font::new(tables, 0)?;
        let is_too_thin =
            weight >= 700 && info.weight.0 < 600 && font.axes().get_by_tag(WEIGHT_AXIS).is_none();
        Some(Self { files: files.clone(), id: Some(id), shaper: at_weight(&font, weight), is_too_thin })
    }

    pub fn read<T>(&self, work: impl FnOnce(FontRef) -> T) -> Option<T> {
        match self.id {
            Some(id) => read(&self.files, id, work),
            None => FontRef::new(wildstack_assets::FONT).ok().map(work),
        }
    }

    fn has(&self, letters: &str) -> bool {
        let charmap = self.shaper.charmap();
        letters.chars().all(|c| is_invisible(c) || charmap.map_unicode(c).is_some_and(|id| id.to_u32() != 0))
    }
}

fn read<T>(files: &Database, id: ID, work: impl FnOnce(FontRef) -> T) -> Option<T> {
    files.with_face_data(id, |file, index| FontRef::from_index(file, index).ok().map(work))?
}

fn at_weight(font: &harfrust::Font, weight: u16) -> harfrust::Font {
    font.instance_builder().variations([(WEIGHT_AXIS, f32::from(weight))]).build()
}

/// Joiners, marks of direction, selectors and tags, which a shaper hides whether or not a font has them.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{61c}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{e0000}'..='\u{e0fff}'
    )
}

fn is_emoji(letter: &str) -> bool {
    use EmojiStatus::*;
    let asks_for_color = |c: char| {
        c == '\u{fe0f}'
            || matches!(
                c.emoji_status(),
                EmojiPresentation
                    | EmojiPresentationAndModifierBase
                    | EmojiPresentationAndEmojiComponent
                    | EmojiPresentationAndModifierAndEmojiComponent
            )
    };
    letter.starts_with(char::is_emoji_char) && letter.contains(asks_for_color) && !letter.contains('\u{fe0e}')
}

/// All fonts as they serve for one weight.
struct Shelf {
    built_in: Arc<Face>,
    /// The plainest and nearest in weight first.
    ranked: Vec<ID>,
    loaded: HashMap<ID, Option<Arc<Face>>>,
    chosen: HashMap<(String, Script, Han), Arc<Face>>,
}

impl Shelf {
    fn new(files: &Arc<Database>, weight: u16) -> Self {
        // That one has a box for everything.
        let mut faces: Vec<_> =
            files.faces().filter(|it| !it.post_script_name.contains("LastResort")).collect();
        faces.sort_by_key(|it| {
            let is_odd = it.style != fontdb::Style::Normal || it.stretch != Stretch::Normal;
            let has_serifs = !it.post_script_name.contains("Sans");
            // Of two that are as near, the lighter.
            (
                is_odd,
                it.monospaced,
                has_serifs,
                it.weight.0.abs_diff(weight),
                it.weight.0,
                &it.post_script_name,
            )
        });
        Self {
            built_in: Arc::new(Face::built_in(files, weight)),
            ranked: faces.iter().map(|it| it.id).collect(),
            loaded: HashMap::new(),
            chosen: HashMap::new(),
        }
    }
}

pub struct Fonts {
    files: Arc<Database>,
    shelves: HashMap<u16, Shelf>,
}

impl Fonts {
    pub fn of_the_system() -> Self {
        let mut files = Database::new();
        files.load_system_fonts();
        Self { files: Arc::new(files), shelves: HashMap::new() }
    }

    /// For one grapheme within text of `script`. Where no font has it, the built-in one draws a box.
    pub fn face_for(&mut self, letter: &str, script: Script, style: Style) -> Arc<Face> {
        let files = &self.files;
        let shelf = self.shelves.entry(style.weight).or_insert_with(|| Shelf::new(files, style.weight));
        let key = (letter.to_owned(), script, style.han);
        if let Some(face) = shelf.chosen.get(&key) {
            return face.clone();
        }
        let Shelf { built_in, ranked, loaded, chosen } = shelf;
        let is_emoji = is_emoji(letter);
        let mut find = |letters: &str| {
            if !is_emoji && built_in.has(letters) {
                return Some(built_in.clone());
            }
            let all = || ranked.iter().filter_map(|&id| files.face(id));
            let named = |name: String| all().find(|it| it.families.iter().any(|(family, _)| *family == name));
            let first = preferred((!is_emoji).then_some(script), style.han).into_iter().filter_map(named);
            first.chain(all()).find_map(|info| {
                let face = loaded
                    .entry(info.id)
                    .or_insert_with(|| Face::load(files, info, style.weight).map(Arc::new));
                face.clone().filter(|face| face.has(letters))
            })
        };
        let base = &letter[..letter.ceil_char_boundary(1)];
        let face = find(letter).or_else(|| find(base)).unwrap_or_else(|| built_in.clone());
        if chosen.len() >= CHOICES_KEPT {
            chosen.clear();
        }
        chosen.insert(key, face.clone());
        face
    }
}
