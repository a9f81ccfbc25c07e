//! Breaking text into rows, and cutting it short.

use unicode_segmentation::UnicodeSegmentation;

use crate::direction::opening;
use crate::{Style, platform};

/// In Thai and Lao these vowels are written first, so a syllable starts at each.
const LEADING_VOWELS: [char; 10] = ['เ', 'แ', 'โ', 'ใ', 'ไ', 'ເ', 'ແ', 'ໂ', 'ໃ', 'ໄ'];

#[derive(Debug)]
pub struct Row {
    /// It starts with the marks that make it read as it does within its paragraph.
    pub text: String,
    pub width: f32,
}

#[derive(Debug, Default)]
pub struct Paragraph {
    pub rows: Vec<Row>,
    /// Whether an ellipsis stands for what didn't fit.
    pub is_cut: bool,
}

impl Paragraph {
    /// At least one row, and at most `most_rows`.
    pub fn new(text: &str, style: Style, is_leftward: bool, width: f32, most_rows: usize) -> Self {
        let (mut done, mut lines) = (Self::default(), text.split('\n').peekable());
        while let Some(line) = lines.next() {
            let (mut start, mut breaks) = (0, None);
            loop {
                let marks = opening(line, start, is_leftward);
                let row = |end: usize, tail: &str| {
                    let text = [&marks, line[start..end].trim_end(), tail].concat();
                    Row { width: platform::width(&text, style), text }
                };
                let last_fitting = |ends: &[usize], tail: &str| {
                    let ends = &ends[ends.partition_point(|&end| end <= start)..];
                    ends[..ends.partition_point(|&end| row(end, tail).width <= width)].last().copied()
                };
                let (rest, is_last) = (row(line.len(), ""), done.rows.len() + 1 >= most_rows);
                let fits = rest.width <= width || start == line.len();
                if fits && !(is_last && lines.peek().is_some()) {
                    done.rows.push(rest);
                    break;
                }
                let letters: Vec<_> =
                    line[start..].grapheme_indices(true).map(|(at, it)| start + at + it.len()).collect();
                if is_last {
                    done.rows.push(row(last_fitting(&letters, "…").unwrap_or(start), "…"));
                    return Self { is_cut: true, ..done };
                }
                let starts_syllable = |&at: &usize| line[at..].starts_with(LEADING_VOWELS);
                let syllables: Vec<_> = letters.iter().copied().filter(starts_syllable).collect();
                let words: &Vec<_> = breaks.get_or_insert_with(|| platform::breaks(line));
                let fitting = [words, &syllables, &letters].into_iter().find_map(|it| last_fitting(it, ""));
                let end = fitting.unwrap_or(letters[0]);
                done.rows.push(row(end, ""));
                start = line.len() - line[end..].trim_start().len();
                if start == line.len() {
                    break;
                }
            }
        }
        done
    }

    pub fn width(&self) -> f32 {
        self.rows.iter().fold(0.0, |widest, row| row.width.max(widest))
    }
}
