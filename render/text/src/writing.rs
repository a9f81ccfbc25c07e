//! The ways of writing that need a font of the system's.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Writing {
    Chinese,
    Japanese,
    Korean,
    Arabic,
    Hebrew,
    Hindi,
    Thai,
    Emoji,
}

impl Writing {
    pub const ALL: [Self; 8] = {
        use Writing::*;
        [Chinese, Japanese, Korean, Arabic, Hebrew, Hindi, Thai, Emoji]
    };

    pub fn of(c: char) -> Option<Self> {
        Some(match c {
            '\u{590}'..='\u{5ff}' => Self::Hebrew,
            '\u{600}'..='\u{6ff}' => Self::Arabic,
            '\u{900}'..='\u{97f}' => Self::Hindi,
            '\u{e00}'..='\u{e7f}' => Self::Thai,
            '\u{3041}'..='\u{30fa}' => Self::Japanese,
            '\u{3400}'..='\u{9fff}' => Self::Chinese,
            '\u{ac00}'..='\u{d7af}' => Self::Korean,
            '\u{1f1e6}'..='\u{1faff}' => Self::Emoji,
            _ => return None,
        })
    }

    /// Those in `text` that this system has no font for.
    pub fn lacking_in(text: &str) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&it| text.chars().any(|c| Self::of(c) == Some(it)) && !it.has_a_font())
    }

    /// A browser doesn't tell, and is taken to have them all.
    pub fn has_a_font(self) -> bool {
        crate::platform::can_draw(match self {
            Self::Chinese => "李明",
            Self::Japanese => "あア",
            Self::Korean => "민수",
            Self::Arabic => "محمد",
            Self::Hebrew => "שרה",
            Self::Hindi => "नमस्ते",
            Self::Thai => "สมชาย",
            Self::Emoji => "🦊",
        })
    }

    /// A free font for it, and the Debian package which has that.
    pub fn font_to_install(self) -> (&'static str, &'static str) {
        match self {
            Self::Chinese | Self::Japanese | Self::Korean => ("Noto Sans CJK", "fonts-noto-cjk"),
            Self::Arabic => ("Noto Sans Arabic", "fonts-noto-core"),
            Self::Hebrew => ("Noto Sans Hebrew", "fonts-noto-core"),
            Self::Hindi => ("Noto Sans Devanagari", "fonts-noto-core"),
            Self::Thai => ("Noto Sans Thai", "fonts-noto-core"),
            Self::Emoji => ("Noto Color Emoji", "fonts-noto-color-emoji"),
        }
    }
}

/// Whose shapes the characters take that Chinese, Japanese and Korean share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Han {
    Chinese,
    Japanese,
    Korean,
}

impl Han {
    /// Kana or Hangul in `text` tell. Without them the interface's `language` does, which is a BCP 47 tag.
    pub fn of(text: &str, language: &str) -> Self {
        let told = text.chars().find_map(|c| match Writing::of(c)? {
            Writing::Japanese => Some(Self::Japanese),
            Writing::Korean => Some(Self::Korean),
            _ => None,
        });
        told.unwrap_or(match language {
            "ja" => Self::Japanese,
            "ko" => Self::Korean,
            _ => Self::Chinese,
        })
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::Chinese => "zh-Hans",
            Self::Japanese => "ja",
            Self::Korean => "ko",
        }
    }
}
