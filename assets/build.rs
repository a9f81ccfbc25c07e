//! Cuts the font down to the letters of names, since the whole of it is a fifth of the download.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use read_fonts::types::Tag;
use skera::{Plan, SubsetFlags};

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
    let file = PathBuf::from(std::env::var("OUT_DIR")?).join("inter.ttf");
    Ok(std::fs::write(file, skera::subset_font(&font, &plan)?)?)
}
