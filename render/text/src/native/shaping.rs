//! One row as glyphs: put in order, split by script and font, and shaped.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Buffer, Direction, Language, ShapeOptions, ShaperFont};
use skrifa::GlyphId;
use unicode_bidi::ParagraphBidiInfo;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{Face, Fonts};
use crate::Style;

pub struct Glyph {
    pub id: GlyphId,
    pub x: f32,
    pub y: f32,
}

pub struct Run {
    pub face: Arc<Face>,
    pub glyphs: Vec<Glyph>,
}

/// Text that has become glyphs as one, with the edges at which a reader enters and leaves it.
struct Cluster {
    start: usize,
    edges: [f32; 2],
}

/// Text of one script in one font.
struct Piece {
    range: Range<usize>,
    script: Script,
    face: Arc<Face>,
}

#[derive(Default)]
pub struct Shaped {
    text: String,
    clusters: Vec<Cluster>,
    /// From left to right.
    pub runs: Vec<Run>,
    pub width: f32,
}

impl Shaped {
    pub fn new(fonts: &mut Fonts, row: &str, style: Style) -> Self {
        let text = row.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
        let mut shaped = Self::default();
        if !text.is_empty() {
            let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
            for run in runs {
                let is_leftward = levels[run.start].is_rtl();
                let mut pieces = pieces(fonts, &text, run, style);
                if is_leftward {
                    pieces.reverse();
                }
                pieces.into_iter().for_each(|piece| shaped.append(&text, piece, is_leftward, style));
            }
        }
        Self { text, ..shaped }
    }

    fn append(&mut self, text: &str, Piece { range, script, face }: Piece, is_leftward: bool, style: Style) {
        let mut buffer = Buffer::new();
        buffer.push_str(&text[range.clone()]);
        buffer.set_direction(if is_leftward { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.set_language(Language::new(style.han.tag()).filter(|_| script == Script::Han));
        buffer.guess_segment_properties();
        if harfrust::shape(&ShaperFont::new(&face.shaper), &mut buffer, ShapeOptions::new()).is_err() {
            return;
        }
        let (scale, mut glyphs) = (style.size / f32::from(face.shaper.units_per_em().max(1)), Vec::new());
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let [x, y, advance] =
                [place.x_offset, -place.y_offset, place.x_advance].map(|it| it as f32 * scale);
            glyphs.push(Glyph { id: GlyphId::new(info.glyph_id), x: self.width + x, y });
            let start = range.start + info.cluster as usize;
            let same = self.clusters.pop_if(|last| last.start == start);
            let mut cluster = same.unwrap_or(Cluster { start, edges: [self.width; 2] });
            self.width += advance;
            cluster.edges[usize::from(!is_leftward)] = self.width;
            self.clusters.push(cluster);
        }
        self.runs.push(Run { face, glyphs });
    }

    /// The letters of a ligature share its width.
    pub fn carets(mut self) -> Vec<f32> {
        self.clusters.sort_by_key(|cluster| cluster.start);
        let (mut carets, mut last) = (Vec::new(), 0.0);
        for (index, Cluster { start, edges: [from, to] }) in self.clusters.iter().enumerate() {
            let end = self.clusters.get(index + 1).map_or(self.text.len(), |next| next.start);
            let letters: Vec<_> =
                self.text[if index == 0 { 0 } else { *start }..end].graphemes(true).collect();
            for (before, letter) in letters.iter().enumerate() {
                let x = from + (to - from) * before as f32 / letters.len() as f32;
                carets.extend(letter.chars().map(|_| x));
            }
            last = *to;
        }
        carets.resize(self.text.chars().count() + 1, last);
        carets
    }
}

fn pieces(fonts: &mut Fonts, text: &str, run: Range<usize>, style: Style) -> Vec<Piece> {
    // Punctuation goes with the letters before it, or else with the first.
    let mut script = text[run.clone()].chars().find_map(script_of).unwrap_or(Script::Common);
    let mut pieces: Vec<Piece> = Vec::new();
    for (at, letter) in text[run.clone()].grapheme_indices(true) {
        script = letter.chars().find_map(script_of).unwrap_or(script);
        let (face, start) = (fonts.face_for(letter, script, style), run.start + at);
        match pieces.last_mut() {
            Some(last) if last.script == script && Arc::ptr_eq(&last.face, &face) => {
                last.range.end += letter.len()
            }
            _ => pieces.push(Piece { range: start..start + letter.len(), script, face }),
        }
    }
    pieces
}

/// Kana and full-width punctuation count as Han, whose fonts have them.
fn script_of(c: char) -> Option<Script> {
    match c.script() {
        Script::Hiragana | Script::Katakana | Script::Bopomofo => Some(Script::Han),
        _ if matches!(c, '\u{3000}'..='\u{30ff}' | '\u{ff00}'..='\u{ff9f}') => Some(Script::Han),
        Script::Common | Script::Inherited | Script::Unknown => None,
        script => Some(script),
    }
}
