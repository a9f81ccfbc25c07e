//! The game's colors, as sRGB bytes.

pub type Rgb = [u8; 3];

const fn hex(rgb: u32) -> Rgb {
    [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8]
}

/// Red, yellow, green, blue; then the dark side's pink, teal, orange, purple.
pub const CARD_COLORS: [Rgb; 8] = [
    hex(0xe5484d),
    hex(0xf5b81d),
    hex(0x22a877),
    hex(0x3e7bfa),
    hex(0xf0569f),
    hex(0x14b8b8),
    hex(0xf7821b),
    hex(0x9160f0),
];
pub const PAPER: Rgb = hex(0xf4f1ea);
pub const PANEL: Rgb = hex(0x10152a);

/// Ice, copper, lilac, lime and slate. No card has any of them.
const TEAM_COLORS: [Rgb; 5] = [hex(0xb4e6ff), hex(0xa8744c), hex(0xdca4f2), hex(0xc6e86b), hex(0x7c879c)];

/// Teams count from 0. Show the team's number with it, for those who can't tell colors apart.
pub const fn team_color(team: usize) -> Rgb {
    TEAM_COLORS[team % TEAM_COLORS.len()]
}

/// The characters' colors: all paler than any card's, so that none reads as the color in play.
pub const SKIN_COLORS: [Rgb; 10] = [
    hex(0x8fcdff),
    hex(0xff9d7d),
    hex(0x86e3b0),
    hex(0xbfa6ff),
    hex(0xffdc8a),
    hex(0xffb0d6),
    hex(0x8ce8e0),
    hex(0xd6ec8c),
    hex(0xd2a583),
    hex(0xd5daf0),
];

/// One that goes with each of those.
pub const CLOTH_COLORS: [Rgb; 10] = [
    hex(0xe8734a),
    hex(0x2f62a8),
    hex(0x7a4cb8),
    hex(0xe8a83c),
    hex(0x4450a8),
    hex(0x1f8a8a),
    hex(0xd8568c),
    hex(0x8a4c9c),
    hex(0x2c7c64),
    hex(0xc84458),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_is_further_from_any_other_color_than_yellow_is_from_orange() {
        let apart = |a: Rgb, b: Rgb| (0..3).map(|at| u32::from(a[at].abs_diff(b[at])).pow(2)).sum::<u32>();
        let nearest_cards = apart(CARD_COLORS[1], CARD_COLORS[6]);
        for team in 0..TEAM_COLORS.len() {
            for other in (0..team).map(team_color).chain(CARD_COLORS) {
                assert!(apart(team_color(team), other) > nearest_cards, "{team} and {other:?}");
            }
        }
    }
}
