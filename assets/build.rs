//! Cuts the font down to the letters of names and to the weights from 400 up, since the whole of it is
//! a fifth of the download.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use read_fonts::collections::IntSet;
use read_fonts::types::Tag;
use read_fonts::{FontRef, ReadError, TableProvider};
use skera::{Plan, SubsetFlags};
use write_fonts::FontBuilder;

const LETTERS: [RangeInclusive<char>; 10] = [
    ' '..='\u{17f}',
    // Azerbaijani, Vietnamese and Romanian, and accents that come apart from their letters.
    'Ə'..='Ə',
    'ə'..='ə',
    'Ơ'..='ư',
    'Ș'..='ț',
    'Ạ'..='ỹ',
    '\u{300}'..='\u{328}',
    'Ά'..='ώ',
    'Ѐ'..='ӹ',
    '\u{2010}'..='…',
];
/// A point on the font's two axes.
const PEAK_BYTES: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let font = FontRef::new(damascene_fonts_inter::INTER_VARIABLE).map_err(|error| error.to_string())?;
    let letters = LETTERS.into_iter().flatten().map(u32::from).collect();
    let features = [b"kern", b"mark", b"ccmp"].into_iter().map(Tag::new).collect();
    let (flags, all_scripts) = (SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE, IntSet::all());
    // All its names stay, and with them its licence.
    let plan = Plan::new(
        &IntSet::empty(),
        &letters,
        &font,
        flags,
        &IntSet::empty(),
        &all_scripts,
        &features,
        &IntSet::all(),
        &IntSet::all(),
    );
    let subset = skera::subset_font(&font, &plan)?;
    let font = FontRef::new(&subset).map_err(|error| error.to_string())?;
    let variations = bolder_variations(&font).map_err(|error| error.to_string())?;
    let font = FontBuilder::new().add_raw(Tag::new(b"gvar"), variations).copy_missing_tables(font).build();
    Ok(std::fs::write(PathBuf::from(std::env::var("OUT_DIR")?).join("inter.ttf"), font)?)
}

/// The font's `gvar` table, without the thin weights and the shapes for headlines. skera can't limit an axis.
fn bolder_variations(font: &FontRef) -> Result<Vec<u8>, ReadError> {
    const HEADER_BYTES: usize = 20;
    const LONG_OFFSETS: u16 = 1;
    let (axes, table) = (font.fvar()?.axes()?, font.gvar()?);
    assert_eq!(axes.iter().map(|axis| axis.axis_tag()).collect::<Vec<_>>(), [b"opsz", b"wght"].map(Tag::new));
    let original = table.offset_data().as_bytes();
    let peaks = &original[table.shared_tuples_offset().to_u32() as usize..];
    let peaks = &peaks[..usize::from(table.shared_tuple_count()) * PEAK_BYTES];

    let (mut offsets, mut glyphs) = (vec![0; 4], Vec::new());
    for glyph in 0..table.glyph_count() {
        if let Some(data) = table.data_for_gid(glyph.into())? {
            glyphs.extend(bolder_tuples(data.as_bytes(), peaks));
        }
        offsets.extend((glyphs.len() as u32).to_be_bytes());
    }
    let peaks_at = HEADER_BYTES + offsets.len();
    Ok([
        &original[..8],
        &(peaks_at as u32).to_be_bytes(),
        &table.glyph_count().to_be_bytes(),
        &LONG_OFFSETS.to_be_bytes(),
        &((peaks_at + peaks.len()) as u32).to_be_bytes(),
        &offsets,
        peaks,
        &glyphs,
    ]
    .concat())
}

/// One glyph's variations, with only those that peak at the usual optical size and above the usual weight.
fn bolder_tuples(glyph: &[u8], shared_peaks: &[u8]) -> Vec<u8> {
    const COUNT_OR_INDEX: usize = 0x0fff;
    const SHARES_POINTS: usize = 0x8000;
    const HAS_OWN_PEAK: usize = 0x8000;
    const HAS_REGION: usize = 0x4000;
    let (count, mut header_at, mut data_at) = (word(glyph, 0), 4, word(glyph, 2));
    let shared_points = if count & SHARES_POINTS == 0 { &[] } else { packed_points(&glyph[data_at..]) };
    data_at += shared_points.len();

    let (mut kept, mut headers, mut data) = (0, Vec::new(), shared_points.to_vec());
    for _ in 0..count & COUNT_OR_INDEX {
        let (size, index) = (word(glyph, header_at), word(glyph, header_at + 2));
        let (peak, header_size) = match index & HAS_OWN_PEAK {
            0 => (&shared_peaks[(index & COUNT_OR_INDEX) * PEAK_BYTES..], 4),
            _ => (&glyph[header_at + 4..], 4 + PEAK_BYTES),
        };
        let header_size = header_size + if index & HAS_REGION == 0 { 0 } else { 2 * PEAK_BYTES };
        if word(peak, 0) == 0 && word(peak, 2) as i16 > 0 {
            kept += 1;
            headers.extend(&glyph[header_at..][..header_size]);
            data.extend(&glyph[data_at..][..size]);
        }
        (header_at, data_at) = (header_at + header_size, data_at + size);
    }
    let start = [count & SHARES_POINTS | kept, 4 + headers.len()].map(|word| (word as u16).to_be_bytes());
    [start.as_flattened(), &headers, &data].concat()
}

/// The list of point numbers that `bytes` start with.
fn packed_points(bytes: &[u8]) -> &[u8] {
    let (mut left, mut end) =
        if bytes[0] < 0x80 { (bytes[0].into(), 1) } else { (word(bytes, 0) & 0x7fff, 2) };
    while left > 0 {
        let (run, width) = (usize::from(bytes[end] & 0x7f) + 1, if bytes[end] < 0x80 { 1 } else { 2 });
        (left, end) = (left - run, end + 1 + run * width);
    }
    &bytes[..end]
}

fn word(bytes: &[u8], at: usize) -> usize {
    u16::from_be_bytes([bytes[at], bytes[at + 1]]).into()
}
