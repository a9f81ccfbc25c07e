//! With the real fonts that `cargo xtask setup` installs.
#![cfg(target_os = "linux")]

use wildstack_text::{Han, Paragraph, Picture, Style, Window, Writing, carets, reads_leftward, width};

const STYLE: Style = Style { size: 24.0, weight: 500, han: Han::Chinese };
const FAMILY: &str = "👨\u{200d}👩\u{200d}👧";
const COLUMNS: usize = 120;

fn picture(text: &str, style: Style) -> Picture {
    Picture::new(text, style, Window { left: -8, top: -32, width: COLUMNS as u16, height: 48 })
}

fn ink(text: &str, style: Style) -> usize {
    picture(text, style).ink.into_iter().map(usize::from).sum()
}

/// How many stretches of columns have ink.
fn islands(text: &str) -> usize {
    let ink = picture(text, STYLE).ink;
    let inked: Vec<_> = (0..COLUMNS).map(|x| ink[x..].iter().step_by(COLUMNS).any(|&it| it > 100)).collect();
    inked.windows(2).filter(|pair| pair == &[false, true]).count()
}

/// Without their marks of direction.
fn rows(text: &str, room: f32, most_rows: usize) -> Vec<String> {
    let paragraph = Paragraph::new(text, STYLE, reads_leftward(text, false), room, most_rows);
    assert!(paragraph.width() <= room, "{paragraph:?}");
    assert_eq!(paragraph.is_cut, paragraph.rows.last().unwrap().text.ends_with('…'));
    paragraph.rows.iter().map(|row| row.text.replace(['\u{200e}', '\u{200f}'], "")).collect()
}

#[test]
fn every_script_has_letters_and_no_boxes() {
    assert_eq!(Writing::ALL.map(Writing::has_a_font), [true; 8]);
    let boxed = picture("\u{10fffd}", STYLE).ink;
    assert!(boxed.iter().any(|&it| it > 200));
    for letter in "李あ민مשनสЖğ№".chars().map(String::from) {
        assert!(ink(&letter, STYLE) > 0 && picture(&letter, STYLE).ink != boxed, "{letter}");
        assert!(ink(&letter, Style { weight: 740, ..STYLE }) > ink(&letter, STYLE), "{letter} in bold");
    }
    assert_eq!(picture("\u{200f}\u{2068}李\u{2069}", STYLE).ink, picture("李", STYLE).ink);
}

#[test]
fn arabic_joins_and_hindi_forms_conjuncts_even_beside_latin() {
    assert_eq!([islands("محمد"), islands("م\u{200c}ح\u{200c}م\u{200c}د")], [1, 4]);
    assert!(width("क्ष", STYLE) < 0.7 * width("क्\u{200c}ष", STYLE));
    assert!((width("Aक्ष", STYLE) - width("A", STYLE) - width("क्ष", STYLE)).abs() < 0.01);
}

#[test]
fn a_name_reads_from_the_right_inside_a_sentence_that_reads_from_the_left() {
    let from_the_left = |text: &str| {
        let row =
            Paragraph::new(text, STYLE, reads_leftward(text, false), f32::INFINITY, 1).rows.remove(0).text;
        let mut letters: Vec<_> =
            row.chars().zip(carets(&row, STYLE)).filter(|it| it.0.is_alphanumeric()).collect();
        letters.sort_by(|one, other| one.1.total_cmp(&other.1));
        letters.into_iter().map(|it| it.0).collect::<Vec<_>>()
    };
    assert_eq!(from_the_left("\u{2068}שרה\u{2069} 5 up"), ['ה', 'ר', 'ש', '5', 'u', 'p']);
    assert_eq!(from_the_left("שר 12 up"), ['u', 'p', '1', '2', 'ר', 'ש']);
    assert_eq!([false, true].map(|arabic| reads_leftward("TURN محمد", arabic)), [false, true]);
    assert!(!reads_leftward("hello 李明", true));
}

#[test]
fn emoji_have_their_own_colors_and_sequences_are_one() {
    let Picture { ink, colors } = picture("I🦊", STYLE);
    let colors = colors.unwrap();
    let pixels = || colors.as_chunks::<4>().0.iter().zip(&ink);
    let orange = pixels().filter(|&(&[red, _, blue, _], &ink)| red > 200 && blue < 80 && ink == 0);
    assert!(orange.count() > 60);
    assert!(pixels().any(|(color, &ink)| ink == 255 && *color == [0; 4]));
    for emoji in [FAMILY, "🇧🇷", "👍🏽", "❤\u{fe0f}", "1\u{fe0f}\u{20e3}", "😀"] {
        assert_eq!(width(emoji, STYLE), width("🦊", STYLE), "{emoji}");
        assert!(picture(emoji, STYLE).colors.is_some(), "{emoji}");
    }
}

#[test]
fn shared_characters_take_the_shapes_of_their_language() {
    assert_ne!(picture("直", STYLE).ink, picture("直", Style { han: Han::Japanese, ..STYLE }).ink);
    let found =
        [("直", "en"), ("直", "ja"), ("直す", "zh-Hans")].map(|(text, language)| Han::of(text, language));
    assert_eq!(found, [Han::Chinese, Han::Japanese, Han::Japanese]);
}

#[test]
fn rows_end_where_each_script_lets_them() {
    assert_eq!(rows("今日は晴れ。「明日」も", 5.2 * 24.0, 9), ["今日は晴", "れ。「明", "日」も"]);
    assert_eq!(rows("카드를 뽑으세요", 5.5 * 24.0, 9), ["카드를", "뽑으세요"]);
    assert_eq!(rows("สวัสดีเพื่อน", width("สวัสดีเพื่", STYLE), 9), ["สวัสดี", "เพื่อน"]);
    assert_eq!(rows("一\n\n二", 99.0, 9), ["一", "", "二"]);
    let name = rows("\u{2068}שרה כהן\u{2069} up", width("שרה כה", STYLE), 9);
    assert!(name[1].starts_with("\u{2067}כהן"), "{name:?}");
}

#[test]
fn an_ellipsis_cuts_no_letter_in_two() {
    assert_eq!(rows(&FAMILY.repeat(4), 3.0 * width(FAMILY, STYLE), 1), [format!("{FAMILY}{FAMILY}…")]);
    assert_eq!(rows("नमस्तेजी भाई", width("नमस्ते…", STYLE) + 1.0, 1), ["नमस्ते…"]);
    assert_eq!(rows("一\n二\n三", 99.0, 2), ["一", "二…"]);
}

#[test]
fn any_mix_of_characters_is_laid_out_and_drawn() {
    let odd: Vec<_> =
        "aש م्ि\u{301}\u{200d}\u{fe0f}🇧👩\u{2066}\u{2068}\u{2069}\u{202e}\u{2029}\u{85}\t\r\n。เ\u{378}"
            .chars()
            .collect();
    let mut seed = 1_usize;
    for length in (0..12).cycle().take(240) {
        let next = |_| {
            seed = seed.wrapping_mul(1_103_515_245).wrapping_add(12_345);
            odd[(seed >> 16) % odd.len()]
        };
        let text: String = (0..length).map(next).collect();
        assert_eq!(carets(&text, STYLE).len(), length + 1, "{text:?}");
        let paragraph = Paragraph::new(&text, STYLE, length % 2 == 0, (length * 5) as f32, 3);
        assert!((1..=3).contains(&paragraph.rows.len()), "{text:?}");
        assert_eq!(picture(&paragraph.rows[0].text, STYLE).ink.len(), COLUMNS * 48);
    }
}
