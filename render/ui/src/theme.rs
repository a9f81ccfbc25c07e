use egui::epaint::text::VariationCoords;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, TextStyle, vec2};
use wildstack_assets::Costume;
use wildstack_assets::palette::{self, Rgb};
use wildstack_game::Color;

const fn rgb([r, g, b]: Rgb) -> Color32 {
    Color32::from_rgb(r, g, b)
}

pub const PAPER: Color32 = rgb(palette::PAPER);
pub const PANEL: Color32 = rgb(palette::PANEL);
pub const RAISED: Color32 = Color32::from_rgb(0x2b, 0x34, 0x5c);
/// What lies flat on a panel: a row, a tile, a stepper.
pub const TILE: Color32 = Color32::from_rgb(0x1d, 0x25, 0x47);
/// A panel through which the room shows a little, and the light on its edge.
pub const GLASS: Color32 = Color32::from_rgba_premultiplied(0x0f, 0x13, 0x27, 0xee);
pub const GLINT: Color32 = Color32::from_rgba_premultiplied(0x20, 0x22, 0x2a, 0x2a);
pub const WELL: Color32 = Color32::from_rgb(0x08, 0x0b, 0x19);
pub const EDGE: Color32 = Color32::from_rgb(0x34, 0x3d, 0x63);
pub const MUTED: Color32 = Color32::from_rgb(0xa4, 0xac, 0xc9);
pub const ALARM: Color32 = rgb(palette::CARD_COLORS[0]);
pub const GOOD: Color32 = rgb(palette::CARD_COLORS[2]);
pub const GOLD: Color32 = rgb(palette::CARD_COLORS[1]);

/// Soft colors that no card has, one for each seat.
const SEAT_COLORS: [Rgb; 10] = [
    [0xff, 0xe0, 0x8a],
    [0xff, 0xb4, 0xa2],
    [0xb8, 0xf2, 0xc8],
    [0xa5, 0xd8, 0xff],
    [0xd0, 0xb8, 0xff],
    [0xff, 0xc2, 0xe2],
    [0x9e, 0xee, 0xe6],
    [0xe2, 0xf0, 0x9c],
    [0xff, 0xd2, 0xa0],
    [0xcf, 0xd6, 0xf0],
];

const BOLD: &str = "bold";
const HEAVY: &str = "heavy";

/// The type scale, from the largest down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    /// The game's name, and a winner's.
    Display,
    /// A table's code, and those two where there is less room.
    Hero,
    /// What a panel is called.
    Title,
    /// A screen's main button.
    Heading,
    /// Buttons, names and settings.
    Label,
    Body,
    /// Tabs and tiles.
    Tag,
    /// What something means.
    Caption,
}

impl Type {
    pub fn font(self) -> FontId {
        match self {
            Self::Display => heavy(80.0),
            Self::Hero => heavy(48.0),
            Self::Title => heavy(28.0),
            Self::Heading => bold(22.0),
            Self::Label => bold(17.0),
            Self::Body => regular(16.0),
            Self::Tag => bold(14.0),
            Self::Caption => regular(14.0),
        }
    }
}

pub fn of_card(color: Color) -> Color32 {
    rgb(palette::CARD_COLORS[color as usize])
}

pub fn of_seat(seat: usize) -> Color32 {
    rgb(SEAT_COLORS[seat % SEAT_COLORS.len()])
}

pub fn of_team(team: usize) -> Color32 {
    rgb(wildstack_assets::team_color(team))
}

pub fn of_cloth(costume: Costume) -> Color32 {
    rgb(costume.cloth())
}

pub fn of_costume(costume: Costume) -> Color32 {
    rgb(costume.skin())
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

pub fn heavy(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEAVY.into()))
}

/// As in CSS.
pub fn weight(font: &FontId) -> u16 {
    match &font.family {
        FontFamily::Name(name) if &**name == HEAVY => 900,
        FontFamily::Name(_) => 740,
        _ => 500,
    }
}

pub fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    let faces = [
        ("regular", vec![FontFamily::Proportional, FontFamily::Monospace]),
        (BOLD, vec![bold(1.0).family]),
        (HEAVY, vec![heavy(1.0).family]),
    ];
    for (name, families) in faces {
        let weight = f32::from(weight(&FontId::new(1.0, families[0].clone())));
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..Default::default() };
        fonts
            .font_data
            .insert(name.to_owned(), FontData::from_static(wildstack_assets::FONT).tweak(tweak).into());
        fonts.families.extend(families.into_iter().map(|family| (family, vec![name.to_owned()])));
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A long press means nothing else here, and a slow finger or a slow frame must not lose a tap.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    context.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, Type::Body.font());
        style.spacing.item_spacing = vec2(10.0, 10.0);
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 7.0,
            floating_width: 4.0,
            floating_allocated_width: 0.0,
            foreground_color: true,
            dormant_background_opacity: 0.0,
            active_background_opacity: 0.0,
            dormant_handle_opacity: 0.3,
            active_handle_opacity: 0.5,
            ..egui::style::ScrollStyle::thin()
        };
        style.interaction.selectable_labels = false;
        style.visuals.override_text_color = Some(PAPER);
        style.visuals.weak_text_color = Some(MUTED.gamma_multiply(0.7));
        style.visuals.text_cursor.blink = false;
        style.visuals.widgets.noninteractive.bg_stroke.color = RAISED;
    });
}
