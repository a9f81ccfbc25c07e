//! Where the cards of the player's own hand rest on screen.

use glam::{Vec2, vec2};

use crate::area::Area;
use crate::components::CARD_WIDTH;

/// The narrowest strip that shows all of a card's corner, and the narrowest that can be read, in points.
const CLEAR_STRIP: f32 = 26.0;
const NARROWEST_STRIP: f32 = 16.0;
/// No card is made shorter than this to leave room for a finger.
const SHORTEST_CARD: f32 = 50.0;
/// How much of a row shows above the next, in card lengths.
const ROW_STEP: f32 = 0.4;
const MAX_ROWS: usize = 5;
/// How far a card can rise, in card lengths.
const HEADROOM: f32 = 0.22;

pub struct HandSpot {
    pub center: Vec2,
    pub length: f32,
    pub roll: f32,
    /// The part of it that no other card covers.
    pub strip: Area,
    /// How far it rises if it can be played, and how much further if it is lifted.
    pub rise: [f32; 2],
}

impl HandSpot {
    pub fn contains(&self, point: Vec2, risen: bool) -> bool {
        let on_card = Vec2::from_angle(-self.roll).rotate(point - self.center);
        // Reaching up to where the card rises keeps it from flickering under the pointer.
        let top = self.length / 2.0 + if risen { self.rise[0] } else { 0.0 };
        // A small card answers for the gap beside it too.
        let width = self.strip.size().x.max(CARD_WIDTH * self.length);
        (0.0..=width).contains(&(on_card.x + CARD_WIDTH * self.length / 2.0))
            && (-top..=self.length / 2.0).contains(&on_card.y)
    }
}

/// The size of a hand's cards, which follows from their count alone.
#[derive(Clone, Copy)]
struct Rows {
    count: usize,
    length: f32,
    step: f32,
    width: f32,
}

impl Rows {
    fn new(count: usize, size: Vec2, finger: f32) -> Self {
        // A single row is an arc, whose ends hang lower.
        let (gaps, last) = ((count - 1) as f32, if count == 1 { 1.1 } else { 0.96 } + HEADROOM);
        let length = (size.y / (last + ROW_STEP * gaps)).min((size.y - finger * gaps) / last);
        Self { count, length, step: finger.max(ROW_STEP * length), width: size.x }
    }

    /// With cards small enough that each of so many has a strip this wide, if that can be done.
    fn narrowed(self, cards: usize, strip: f32) -> Option<Self> {
        let gaps = cards.div_ceil(self.count) as f32 - 1.0;
        let fitting =
            ((self.width - 0.1 - gaps * strip) / CARD_WIDTH).min(self.width / (0.22 * gaps + CARD_WIDTH));
        let length = self.length.min(fitting);
        let step = self.step.min(strip.max(ROW_STEP * length));
        (CARD_WIDTH * length >= strip.min(CARD_WIDTH * self.length) && self.width > strip * (gaps + 1.0))
            .then_some(Self { length, step, ..self })
    }

    /// The largest cards that all have a finger's room. Failing that, as many as a finger can
    /// tell apart; and failing that too, those in which every corner can be read.
    fn fitting(cards: usize, size: Vec2, finger: f32) -> Self {
        let all = |finger| (1..=MAX_ROWS).map(move |count| Self::new(count, size, finger));
        let for_fingers = || all(finger).take_while(|rows| rows.length >= SHORTEST_CARD);
        let clear = for_fingers().filter_map(|rows| rows.narrowed(cards, finger.max(CLEAR_STRIP)));
        (clear.reduce(|fewer, more| if more.length > 1.1 * fewer.length { more } else { fewer }))
            .or(for_fingers().last().filter(|rows| finger > 0.0 && rows.strip(cards) >= 22.0))
            .or(all(0.0).find(|rows| rows.strip(cards) >= CLEAR_STRIP))
            .unwrap_or(Self::new(MAX_ROWS, size, 0.0))
    }

    /// The widest strip that each of so many cards can have.
    fn strip(self, cards: usize) -> f32 {
        let per_row = cards.div_ceil(self.count) as f32;
        ((self.width - CARD_WIDTH * self.length) / (per_row - 1.0)).min(self.width / per_row)
    }

    /// How wide a row of these strips is. Its last card shows in full.
    fn width_of(self, strips: &[f32]) -> f32 {
        strips.iter().sum::<f32>()
            + strips.last().map_or(0.0, |last| (CARD_WIDTH * self.length - last).max(0.0))
    }

    /// Fills row after row, if all the strips fit.
    fn wrap(self, mut strips: &[f32]) -> Option<Vec<Vec<f32>>> {
        let mut rows = Vec::new();
        while !strips.is_empty() && rows.len() < self.count {
            let fits = |&count: &usize| self.width_of(&strips[..count]) <= self.width;
            rows.push(strips.split_off(..(1..=strips.len()).take_while(fits).last()?)?.to_vec());
        }
        strips.is_empty().then_some(rows)
    }
}

/// The strips of each row. In a crowded hand, the other cards close up to give the targets room.
fn strips(rows: Rows, is_target: &[bool], finger: f32) -> Vec<Vec<f32>> {
    let loose = if rows.count == 1 { 0.52 } else { 0.62 } * rows.length;
    let even = rows.strip(is_target.len()).min(loose.max(finger));
    let narrowing = |from: f32, to: f32| (0..=(from - to) as usize).map(move |less| from - less as f32);
    let others_first = narrowing(even, NARROWEST_STRIP).map(|other| (finger, other));
    let then_targets = narrowing(finger, even).map(|target| (target, NARROWEST_STRIP.min(even)));
    let wrap = |(target, other)| {
        rows.wrap(&is_target.iter().map(|&is| if is { target } else { other }).collect::<Vec<_>>())
    };
    let is_crowded = even < finger && is_target.contains(&true);
    is_crowded.then(|| others_first.chain(then_targets).find_map(wrap)).flatten().unwrap_or_else(|| {
        is_target.chunks(is_target.len().div_ceil(rows.count)).map(|row| vec![even; row.len()]).collect()
    })
}

/// How many rows a hand on an upright phone needs beyond the usual three, which have room for 24 fingers.
pub fn extra_rows(cards: usize) -> usize {
    cards.div_ceil(8).clamp(3, MAX_ROWS) - 3
}

/// A spot for each card. `is_target` says which can be played, and `finger` is the room that those
/// should have each way, in points.
pub fn spots(area: Area, is_target: &[bool], finger: f32) -> Vec<HandSpot> {
    if is_target.is_empty() {
        return Vec::new();
    }
    let rows = Rows::fitting(is_target.len(), area.size(), finger);
    let (length, card_width) = (rows.length, CARD_WIDTH * rows.length);
    let rise = if rows.count == 1 { [0.16, 0.06] } else { [0.09, 0.13] }.map(|share| share * length);
    let mut spots = Vec::new();
    for (row, strips) in strips(rows, is_target, finger).into_iter().enumerate() {
        let mut along = (card_width - rows.width_of(&strips)) / 2.0;
        let bend = (7.0 / strips.len() as f32).min(1.0) / (area.size().x.max(700.0) * 2.4);
        for (column, &strip) in strips.iter().enumerate() {
            let roll = if rows.count == 1 { along * bend } else { 0.0 };
            let top = area.min.y + HEADROOM * length + rows.step * row as f32 + 0.4 * along * roll;
            let center = vec2(area.center().x + along, top + length / 2.0);
            let corner = vec2(center.x - card_width / 2.0 + 0.2 * length * roll, top);
            let visible = vec2(
                if column + 1 == strips.len() { strip.max(card_width) } else { strip },
                if row + 1 == rows.count { rows.step.max(0.6 * length).min(length) } else { rows.step },
            );
            spots.push(HandSpot {
                center,
                length,
                roll,
                strip: Area { min: corner, max: corner + visible },
                rise,
            });
            along += strip;
        }
    }
    spots
}

#[cfg(test)]
mod tests {
    use wildstack_game::{Card, Game, Position, Rules, Seed, Side, Stream, Viewer};

    use super::*;
    use crate::scene::Scene;

    /// For a random hand and discard: which cards fit, and which of those are the last of their face.
    fn on_turn(count: usize, seed: u64) -> (Vec<bool>, Vec<bool>) {
        let mut faces = Rules::default().deck().faces(Side::Light);
        Seed::from_number(seed).dice(Stream::Shuffle).shuffle(&mut faces);
        let top = *faces.iter().rfind(|face| !face.is_wild()).unwrap();
        faces.truncate(count);
        faces.sort();
        let card = |(index, face): (usize, &wildstack_game::Face)| {
            let fits = face.is_wild() || face.color() == top.color() || face.rank() == top.rank();
            (fits, fits && faces.get(index + 1) != Some(face))
        };
        faces.iter().enumerate().map(card).unzip()
    }

    #[test]
    fn a_tall_phone_makes_room_for_a_hand_of_up_to_49() {
        for count in [24, 25, 32, 33, 40, 49] {
            let mut deck =
                Rules::default().deck().faces(Side::Light).into_iter().map(|it| Card::new(it, None));
            let mut position = Position::default();
            position.discards = deck.by_ref().take(1).collect();
            position.hands = [count, 7, 7, 7].map(|count| deck.by_ref().take(count).collect()).into();
            let (game, _) = Game::from_position(Rules::default(), &position, Seed::from_number(1)).unwrap();
            let mut scene = Scene::default();
            scene.resize(vec2(390.0, 844.0), 0.0);
            scene.show(&game.view(Viewer::Seat(0)));
            for (_, is_target) in (0..10).map(|seed| on_turn(count, seed)) {
                for (spot, is_target) in
                    spots(scene.layout().hand.unwrap(), &is_target, 44.0).iter().zip(is_target)
                {
                    let least = if is_target || count <= 40 { 44.0 } else { NARROWEST_STRIP };
                    let room = spot.strip.size() + 0.01;
                    assert!(
                        room.x >= least && room.y >= 44.0 && spot.length >= 60.0,
                        "{count}: {room}, {}",
                        spot.length
                    );
                }
            }
        }
    }

    #[test]
    fn a_finger_finds_every_card_that_can_be_played() {
        // On its side, a phone draws a point smaller than a pixel: these are 844×390 and 640×360.
        let upright = [(vec2(360.0, 640.0), 44.0), (vec2(390.0, 844.0), 44.0)];
        let sideways = [(vec2(931.0, 430.0), 48.6), (vec2(787.0, 443.0), 54.2)];
        for (screen, finger) in upright.into_iter().chain(sideways) {
            let (mut scene, (game, _)) =
                (Scene::default(), Game::new(Rules::default(), 4, Seed::from_number(1)).unwrap());
            scene.resize(screen, 0.0);
            scene.show(&game.view(Viewer::Seat(0)));
            let area = scene.layout().hand.unwrap();
            for (count, seed) in (1..=30).flat_map(|count| (0..10).map(move |seed| (count, seed))) {
                let ((fits, is_target), case) =
                    (on_turn(count, seed), format!("{count} at {screen}, {seed}"));
                let spots = spots(area, &is_target, finger);
                let pick = |point| (0..count).rfind(|&index| spots[index].contains(point, fits[index]));
                for (index, Area { min, max }) in spots.iter().map(|spot| spot.strip).enumerate() {
                    let middle = (min + max) / 2.0;
                    assert_eq!(pick(middle), Some(index), "{case}");
                    assert!(
                        max.x - min.x > NARROWEST_STRIP - 0.01 && min.x >= 0.0 && max.x <= screen.x,
                        "{case}"
                    );
                    // A sample every point, off the edges themselves.
                    let room = |way: Vec2| {
                        let line = (-60..60).map(|step| middle + way * (step as f32 + 0.37));
                        line.filter(|&point| pick(point) == Some(index)).count() as f32
                    };
                    assert!(!is_target[index] || room(Vec2::X).min(room(Vec2::Y)) > finger - 1.0, "{case}");
                }
            }
        }
    }
}
