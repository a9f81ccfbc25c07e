//! The player's input at the table: pointer, touch, keys, and the buttons of the page's mirror.

use egui::{Id, Key, LayerId, Order, Role, Sense, Ui, WidgetInfo};
use wildstack_game::{Action, Face, Phase, Play, Presence, View};
use wildstack_protocol::Refusal;
use wildstack_scene::{CardId, HandCard, Layout, Offer, Scene, Target};

use super::chooser::{self, Picked};
use super::hints::Hints;
use super::prompt;
use crate::intent::TableIntent;
use crate::message::Message;
use crate::output::Output;
use crate::parts::{camera, note};
use crate::state::{AppState, TableModel};
use crate::theme::{self, ALARM, EDGE, GOLD, PANEL, PAPER, RAISED};
use crate::tr;
use crate::widgets::{
    arrow, button, describe_as, is_meant, is_plain, plain_class, plain_fill, plain_for_the_eye,
    press_on_the_page, pressed, rect_of,
};
use crate::wording::{self, Form, card_effect, list, spoken};

/// How far up a card must be dragged to be played, in points.
const FLICK: f32 = 70.0;

#[derive(Default)]
pub struct Hand {
    /// What the keys or a first tap have lifted.
    cursor: Option<Target>,
    /// What a drag began on, and at what height.
    grabbed: Option<(Target, f32)>,
    /// A card that waits for its color or its swap, and the decision that it answers.
    choosing: Option<(HandCard, u32)>,
    /// Whether the last press came from a finger, which can't hover.
    touching: bool,
    hints: Hints,
}

impl Hand {
    pub fn show(&mut self, ui: &Ui, app: AppState, table: &TableModel, names: &[String], out: &mut Output) {
        let (view, scene) = (app.presenter.view(), &app.presenter.scene);
        let on_offer = view.forced().is_none() && !table.has_answered(view.decision());
        let legal = if on_offer { view.legal() } else { Vec::new() };
        let playable: Vec<_> = legal
            .iter()
            .filter_map(|action| if let Action::Play(play) = action { Some(play.face()) } else { None })
            .collect();
        self.choosing
            .take_if(|(card, decision)| *decision != view.decision() || !playable.contains(&card.face));
        let cards = scene.hand();
        self.cursor.take_if(|cursor| !is_in_reach(*cursor, &cards, &legal));

        let named = self.choosing.is_none().then(|| name_cards(ui, view, &cards, &playable)).flatten();
        let is_touch = press_on_the_page(ui).is_some_and(|press| press.is_touch);
        let named = named.and_then(|card| self.tap(ui, view, Some(card), is_touch));
        self.touching |= is_touch;
        let (hovered, clicked) = self.follow_pointer(ui, view, scene, out);
        let mut chosen = named.or(clicked);
        // The arrows are the chooser's while it is open.
        if self.choosing.is_none() && !legal.iter().any(|action| matches!(action, Action::Color(_))) {
            chosen = chosen.or(self.follow_keys(ui, &cards, &legal, &playable));
        }
        // A press on the pile that is being shuffled only hurries the deal.
        chosen.take_if(|target| *target == Target::DrawPile && scene.is_dealing());
        let lifted = self
            .choosing
            .map(|(card, _)| Target::Card(card.id))
            .or(self.grabbed.map(|(target, _)| target))
            .or(self.cursor)
            .or(hovered);
        let draw = legal.contains(&Action::Draw);
        out.offer = Offer {
            playable: (!legal.is_empty() && !scene.is_dealing()).then(|| playable.clone()),
            draw,
            lifted,
            dragged: self
                .grabbed
                .and_then(|_| ui.input(|input| input.pointer.total_drag_delta()))
                .map_or(glam::Vec2::ZERO, |by| glam::vec2(by.x, by.y)),
        };
        if hovered.is_some_and(|target| match target {
            Target::DrawPile => legal.contains(&pile_action(view)),
            Target::Card(id) => cards.iter().any(|card| card.id == id && playable.contains(&card.face)),
        }) {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }

        let choices = self.choices(&legal);
        let picked = match choices.is_empty() {
            true => prompt::show(ui, app, &table.state, &legal, names, out).map(Picked::Action),
            false if scene.is_dealing() && self.choosing.is_none() => None,
            false => chooser::show(ui, scene.layout(), &choices, self.choosing.is_some(), names),
        };
        let call = calls(ui, scene.layout(), view);
        if !(self.choosing.is_none() && !scene.is_dealing() && self.hints.show(ui, app, out)) {
            explain_card(ui, app, &cards, lifted);
        }

        match (picked, chosen) {
            (Some(Picked::Action(action)), _) => {
                act(view, action, self.choosing.take().map(|(card, _)| card.id), out)
            }
            (Some(Picked::Cancel), _) => self.choosing = None,
            (None, Some(_)) if table.has_answered(view.decision()) => {}
            (None, Some(Target::DrawPile)) => act(view, pile_action(view), None, out),
            (None, Some(Target::Card(id))) => {
                cards.iter().filter(|card| card.id == id).for_each(|&card| self.play(view, &legal, card, out))
            }
            (None, None) => {}
        }
        call.into_iter().for_each(|action| act(view, action, None, out));
        if picked.is_some() || chosen.is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// The colors or the swaps that the player must choose among before anything else.
    fn choices(&self, legal: &[Action]) -> Vec<Action> {
        let is_choice = |action: &Action| match action {
            Action::Play(play) => self.choosing.is_some_and(|(card, _)| card.face == play.face()),
            other => matches!(other, Action::Color(_)),
        };
        legal.iter().copied().filter(is_choice).collect()
    }

    fn play(&mut self, view: &View, legal: &[Action], card: HandCard, out: &mut Output) {
        let plain = Action::from(Play::new(card.face));
        let needs_choice = !legal.contains(&plain)
            && legal.iter().any(|action| matches!(action, Action::Play(play) if play.face() == card.face));
        self.choosing = needs_choice.then_some((card, view.decision()));
        if !needs_choice {
            act(view, plain, Some(card.id), out);
        }
    }

    /// Gives what a tap or a click on `target` chooses. A finger's first tap on a card only lifts it.
    fn tap(&mut self, ui: &Ui, view: &View, target: Option<Target>, is_touch: bool) -> Option<Target> {
        // Lifting does no harm, so it is never held back.
        let is_meant = is_meant(ui, (target, view.decision()));
        let only_lifts = is_touch && target != self.cursor && target != Some(Target::DrawPile);
        if only_lifts || is_meant {
            (self.cursor, self.choosing) = (target.filter(|_| only_lifts), None);
        }
        target.filter(|_| is_meant && !only_lifts)
    }

    /// Gives what the pointer is over, and what it has chosen.
    fn follow_pointer(
        &mut self,
        ui: &Ui,
        view: &View,
        scene: &Scene,
        out: &mut Output,
    ) -> (Option<Target>, Option<Target>) {
        let table = camera::surface(ui);
        let under =
            |point: Option<egui::Pos2>| point.and_then(|point| scene.pick(glam::vec2(point.x, point.y)));
        let (origin, moved, touched) = ui.input(|input| {
            (
                input.pointer.press_origin(),
                input.pointer.delta() != egui::Vec2::ZERO,
                input.events.iter().any(|event| matches!(event, egui::Event::Touch { .. })),
            )
        });
        let hovering = moved && !table.is_pointer_button_down_on();
        self.touching = touched || self.touching && !hovering;
        if moved && !self.touching {
            self.cursor = None;
        }
        if table.drag_started() {
            self.grabbed = under(origin).zip(origin.map(|origin| origin.y));
        }
        if self.grabbed.is_none() {
            camera::follow_drag(&table, out);
        }
        let (at, mut chosen) = (table.interact_pointer_pos(), None);
        if table.clicked() {
            chosen = self.tap(ui, view, under(at), self.touching);
        } else if let Some((target, from)) = self.grabbed.take_if(|_| !table.dragged()) {
            // A slow click counts as a drag, and should still play the card.
            let stayed = !self.touching && under(at) == Some(target);
            chosen = (stayed || at.is_some_and(|at| from - at.y > FLICK)).then_some(target);
        }
        (under(table.hover_pos().filter(|_| !self.touching)), chosen)
    }

    /// The arrows go through what can be played, or through the whole hand when nothing can.
    fn follow_keys(
        &mut self,
        ui: &Ui,
        cards: &[HandCard],
        legal: &[Action],
        playable: &[Face],
    ) -> Option<Target> {
        let has_no_focus = ui.memory(|memory| memory.focused().is_none());
        let reachable = cards
            .iter()
            .filter(|card| legal.is_empty() || playable.contains(&card.face))
            .map(|card| Target::Card(card.id));
        let stops: Vec<_> =
            reachable.chain(legal.contains(&Action::Draw).then_some(Target::DrawPile)).collect();
        let at = stops.iter().position(|&stop| Some(stop) == self.cursor);
        let count = stops.len().max(1);
        if arrow(ui, Key::ArrowRight) | arrow(ui, Key::ArrowDown) {
            self.cursor = stops.get(at.map_or(0, |at| (at + 1) % count)).copied();
        } else if arrow(ui, Key::ArrowLeft) | arrow(ui, Key::ArrowUp) {
            self.cursor = stops.get(at.map_or(count - 1, |at| (at + count - 1) % count)).copied();
        } else if has_no_focus && pressed(ui, Key::Enter) | pressed(ui, Key::Space) {
            let chosen = self.cursor.take();
            self.cursor = stops.first().copied().filter(|_| chosen.is_none());
            return chosen;
        } else if self.cursor.is_some() && pressed(ui, Key::Escape) {
            self.cursor = None;
        }
        None
    }
}

/// Says what the card does that is lifted, under the pointer, or held down.
fn explain_card(ui: &Ui, app: AppState, cards: &[HandCard], lifted: Option<Target>) {
    let scene = &app.presenter.scene;
    let pointer = ui.input(|it| it.pointer.press_origin().or(it.pointer.hover_pos()));
    let target = lifted.or(pointer.and_then(|at| scene.pick(glam::vec2(at.x, at.y))));
    let in_hand = cards.iter().find(|card| Some(Target::Card(card.id)) == target).map(|card| card.face);
    let on_top =
        scene.view().top().filter(|_| pointer.is_some_and(|at| rect_of(scene.top_card()).contains(at)));
    if let Some(face) =
        in_hand.or(on_top).filter(|_| app.presenter.toast(app.now).is_none() && !scene.view().is_over())
    {
        let (words, layer) =
            (card_effect(face, scene.view().rules()), LayerId::new(Order::Middle, Id::unique("note")));
        let rect = note::paint(ui, &ui.ctx().layer_painter(layer), app, &words, [PANEL, EDGE, PAPER], 0.0);
        describe_as(ui, "aside", rect, "card's effect", &words);
    }
}

/// What a press on the draw pile means.
fn pile_action(view: &View) -> Action {
    match view.phase() {
        Phase::Stack => Action::Take,
        Phase::Drawn => Action::Keep,
        _ => Action::Draw,
    }
}

fn is_in_reach(target: Target, cards: &[HandCard], legal: &[Action]) -> bool {
    match target {
        Target::Card(id) => cards.iter().any(|card| card.id == id),
        Target::DrawPile => legal.contains(&Action::Draw),
    }
}

/// Gives the mirror the hand, and a button for each playable face. The table itself is laid over
/// these, so a pointer goes by the cards' true shapes.
fn name_cards(ui: &Ui, view: &View, cards: &[HandCard], playable: &[Face]) -> Option<Target> {
    let whole = cards.iter().map(|card| rect_of(card.strip)).reduce(egui::Rect::union)?;
    // The words come from the game, like the narration, since the cards may be a few steps behind.
    let mut held = view.hand(view.viewer().seat()?).to_vec();
    held.sort_unstable();
    let words = list(held.iter().filter_map(|card| card.front()).map(spoken));
    describe_as(ui, "hand", whole, "hand", &tr!("your-hand", cards = words));
    let fill_of = |face: Face| face.color().map_or(RAISED, theme::of_card);
    if is_plain(ui.ctx()) {
        for (index, face) in held.iter().filter_map(|card| card.front()).enumerate() {
            let card = describe_as(ui, "card", whole, ("held", index), &spoken(face));
            plain_fill(ui, card, fill_of(face));
            plain_for_the_eye(ui, card);
        }
    }
    let distinct = cards.chunk_by(|a, b| a.face == b.face).filter_map(<[HandCard]>::last);
    let clicked = distinct.filter(|card| playable.contains(&card.face)).filter(|card| {
        let response = ui.interact(rect_of(card.strip), Id::unique(("play", card.face)), Sense::CLICK);
        let name = || tr!("action-play", card = wording::card(card.face, Form::Object));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        plain_class(ui, response.id, "play");
        plain_fill(ui, response.id, fill_of(card.face));
        response.clicked()
    });
    clicked.map(|card| Target::Card(card.id)).reduce(|first, _| first)
}

/// The Caught! and UNO! buttons. Neither may look any different when there is someone to catch.
fn calls(ui: &Ui, layout: &Layout, view: &View) -> Option<Action> {
    view.viewer().seat().filter(|&seat| view.presence(seat) != Presence::Left)?;
    let calls = [
        (tr!("action-catch"), Action::Catch, Key::C, ALARM.lerp_to_gamma(PANEL, 0.45)),
        (tr!("action-uno"), Action::Uno, Key::U, GOLD),
    ];
    let made = calls.into_iter().zip(layout.buttons).filter(|&((ref name, action, key, fill), area)| {
        let enabled = view.check(action).is_ok();
        (button(action, name).fill(fill).plain_class("call").enabled(enabled).at(ui, rect_of(area)).clicked()
            | pressed(ui, key))
            && enabled
    });
    made.map(|((_, action, ..), _)| action).reduce(|first, _| first)
}

/// Asks for what the rules allow, and explains what they don't.
fn act(view: &View, action: Action, card: Option<CardId>, out: &mut Output) {
    match view.check(action) {
        Ok(_) => out.push(TableIntent::Act { action, decision: view.decision(), card }),
        Err(refusal) => out.push(Message::Refused(Refusal::Rules(refusal))),
    }
}
