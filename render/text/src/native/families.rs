//! The fonts to try first, by the names that they have on Linux, Windows and macOS.

use unicode_script::Script;

use crate::Han;

const EMOJI: &[&str] =
    &["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji", "Twemoji Mozilla", "JoyPixels"];
const CHINESE: &[&str] = &[
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Microsoft YaHei UI",
    "PingFang SC",
    "Hiragino Sans GB",
    "WenQuanYi Micro Hei",
];
const JAPANESE: &[&str] =
    &["Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans", "Yu Gothic UI", "Meiryo UI", "Hiragino Sans"];
const KOREAN: &[&str] =
    &["Noto Sans CJK KR", "Noto Sans KR", "Source Han Sans K", "Malgun Gothic", "Apple SD Gothic Neo"];
const OTHERS: &[&str] = &[
    "Noto Sans",
    "Segoe UI",
    "Nirmala UI",
    "Leelawadee UI",
    "Segoe UI Symbol",
    "Helvetica Neue",
    "Geeza Pro",
    "Arial Hebrew",
    "Kohinoor Devanagari",
    "Thonburi",
    "Apple Symbols",
    "DejaVu Sans",
];

/// The best first. With no `script`, those for emoji.
pub fn preferred(script: Option<Script>, han: Han) -> Vec<String> {
    let lists: &[&[&str]] = match (script, han) {
        (None, _) => &[EMOJI],
        (Some(Script::Hangul), _) | (Some(Script::Han), Han::Korean) => &[KOREAN, CHINESE, JAPANESE],
        (Some(Script::Han), Han::Japanese) => &[JAPANESE, CHINESE],
        (Some(Script::Han), Han::Chinese) => &[CHINESE, JAPANESE],
        _ => &[OTHERS],
    };
    let noto = script.map(|script| format!("Noto Sans {}", script.full_name().replace('_', " ")));
    noto.into_iter().chain(lists.concat().into_iter().map(str::to_owned)).collect()
}
