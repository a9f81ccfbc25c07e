//! The page that tells how to play by these rules: what is different, the cards, and the rest.

use egui::{Align2, Rect, Ui, vec2};
use wildstack_game::{Deck, Face, Rank, Rules, Side};
use wildstack_scene::CARD_WIDTH;

use super::pictures::{self, CardPicture};
use crate::theme::{GOLD, MUTED, PAPER, Type};
use crate::tr;
use crate::widgets::{
    cells, describe, dialog_in_parts, mirrored, mirrored_in, paragraph, passage, place_text, scrolled,
    subheading, tabs, wrapped,
};
use crate::wording::guide::{basics, differences, points};
use crate::wording::{card_effect, dotted};

const CARD_LENGTH: f32 = 72.0;
/// It stands for all the numbers that do nothing.
const PLAIN_NUMBER: Rank = Rank::Number(5);

#[derive(Clone, Copy)]
enum Tab {
    Different,
    Cards,
    Basics,
}

/// Says whether it should close.
pub fn show(ui: &Ui, rules: &Rules) -> bool {
    let different = differences(rules);
    let order: &[_] = if different.is_empty() {
        &[Tab::Basics, Tab::Cards]
    } else {
        &[Tab::Different, Tab::Cards, Tab::Basics]
    };
    let name = |tab: &Tab| match tab {
        Tab::Different => tr!("guide-tab-different"),
        Tab::Cards => tr!("guide-tab-cards"),
        Tab::Basics => tr!("guide-tab-basics"),
    };
    dialog_in_parts(ui, "rules", &tr!("rules"), (560.0, Some(680.0)), |ui| {
        // Other rules open at their first tab again.
        let id = format!("rules page {:?}", rules.changes());
        let tab = order[tabs(ui, &id, &Vec::from_iter(order.iter().map(name)))];
        scrolled(ui, tab as usize, |ui| match tab {
            Tab::Different => different.iter().for_each(|(option, (title, text))| {
                passage(ui, title, text);
                if option.key() == "deck" {
                    strip(ui, rules.deck());
                }
            }),
            Tab::Cards => cards(ui, rules),
            Tab::Basics => basics(rules).iter().for_each(|(title, text)| passage(ui, title, text)),
        });
    })
}

/// One face of each rank on this side of the deck, in colors that take turns.
fn kinds(deck: Deck, side: Side) -> Vec<Face> {
    let mut ranks = Vec::new();
    for rank in deck.faces(side).into_iter().map(Face::rank) {
        if !ranks.contains(&rank) {
            ranks.push(rank);
        }
    }
    let in_color = |(rank, color)| Face::new(Some(color), rank).or(Face::new(None, rank));
    ranks.into_iter().zip(side.colors().into_iter().cycle()).filter_map(in_color).collect()
}

fn is_classic(face: &Face) -> bool {
    Deck::Classic.faces(Side::Light).iter().any(|it| it.rank() == face.rank())
}

/// The cards that the classic deck lacks, side by side. The next tab has their words.
fn strip(ui: &mut Ui, deck: Deck) {
    let mut faces = [kinds(deck, Side::Light), kinds(deck, Side::Dark)].concat();
    faces.retain(|face| !is_classic(face));
    let step = (ui.available_width() / faces.len().max(1) as f32).min(CARD_WIDTH * CARD_LENGTH + 8.0);
    let [row] = cells(ui, (step - 4.0) / CARD_WIDTH, [1.0]);
    for (place, face) in faces.into_iter().enumerate() {
        let cell =
            Rect::from_min_size(row.min + vec2(step * place as f32, 0.0), vec2(step - 4.0, row.height()));
        pictures::card(ui.painter(), mirrored_in(row, cell), face);
    }
    ui.add_space(4.0);
}

fn cards(ui: &mut Ui, rules: &Rules) {
    let has_seven_zero = rules.options().contains(&("seven_zero", true.to_string()));
    let is_special = |face: &Face| match face.rank() {
        Rank::Number(number) => has_seven_zero && matches!(number, 0 | 7),
        _ => !is_classic(face),
    };
    let [light, dark] = [Side::Light, Side::Dark].map(|side| {
        let (special, mut usual): (Vec<_>, Vec<_>) =
            kinds(rules.deck(), side).into_iter().partition(is_special);
        usual.retain(|face| !matches!(face.rank(), Rank::Number(_)) || face.rank() == PLAIN_NUMBER);
        [special, usual]
    });
    let sections = match light {
        light if rules.deck() == Deck::Flip => vec![
            (Some(tr!("guide-light-side")), Side::Light, light.concat()),
            (Some(tr!("guide-dark-side")), Side::Dark, dark.concat()),
        ],
        [special, usual] if special.is_empty() => vec![(None, Side::Light, usual)],
        [special, usual] => vec![
            (Some(tr!("guide-special-cards")), Side::Light, special),
            (Some(tr!("guide-usual-cards")), Side::Light, usual),
        ],
    };
    for (title, side, faces) in sections {
        title.iter().for_each(|title| subheading(ui, title));
        faces.into_iter().for_each(|face| card_row(ui, face, side, rules));
    }
    paragraph(ui, &tr!("guide-points-meaning"), Type::Caption, MUTED);
}

fn card_row(ui: &mut Ui, face: Face, side: Side, rules: &Rules) {
    let (effect, worth) = (card_effect(face, rules), points(face, rules.deck()));
    let size = vec2(CARD_WIDTH, 1.0) * CARD_LENGTH;
    let room = ui.available_width() - size.x - 14.0;
    let first = wrapped(ui, &effect, Type::Body.font(), PAPER, room);
    let second = wrapped(ui, &worth, Type::Tag.font(), GOLD, room);
    let height = first.size().y + 3.0 + second.size().y;
    let [row] = cells(ui, height.max(size.y), [1.0]);
    let picture = mirrored(Align2::LEFT_CENTER).align_size_within_rect(size, row);
    CardPicture::within(ui.painter(), picture).paint(face, side);
    let words = mirrored(Align2::RIGHT_CENTER).align_size_within_rect(vec2(room, height), row);
    place_text(ui, words, mirrored(Align2::LEFT_TOP), first);
    place_text(ui, words, mirrored(Align2::LEFT_BOTTOM), second);
    describe(ui, row, ("card of the deck", face, side), &dotted([effect, worth]));
}
