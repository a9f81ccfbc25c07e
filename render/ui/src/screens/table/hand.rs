//! The player's input at the table: pointer, touch, keys, and the buttons of the page's mirror.

use egui::{Key, Ui};
use wildstack_game::{Action, Face, Phase, Play, View};
use wildstack_protocol::Refusal;
use wildstack_scene::{CardId, HandCard, Offer, Scene, Target};

use super::calls::Calls;
use super::chooser::{self, Choice, Picked};
use super::draft::{Draft, Need};
use super::hints::Hints;
use super::notes::{self, Note};
use super::{card_buttons, prompt, several};
use crate::intent::{Intent, TableIntent};
use crate::message::Message;
use crate::output::Output;
use crate::parts::camera;
use crate::state::{AppState, TableModel};
use crate::widgets::{arrow, is_meant, press_on_the_page, pressed};
use crate::wording;

/// How far up a card must be dragged to be played, in points.
const FLICK: f32 = 70.0;

/// What the player has done among the cards.
#[derive(Clone, Copy)]
enum Gesture {
    Choose(Target),
    /// Dragged to the pile, which asks for no further cards.
    Throw(Target),
    /// Enter, with no card under the cursor, while several are picked.
    Confirm,
}

#[derive(Default)]
pub struct Hand {
    /// What the keys or a first tap have lifted.
    cursor: Option<Target>,
    /// What a drag began on, and at what height.
    grabbed: Option<(Target, f32)>,
    draft: Option<Draft>,
    /// Whether the last press came from a finger, which can't hover.
    touching: bool,
    calls: Calls,
    hints: Hints,
}

impl Hand {
    pub fn show(&mut self, ui: &Ui, app: AppState, table: &TableModel, names: &[String], out: &mut Output) {
        let (view, scene) = (app.presenter.view(), &app.presenter.scene);
        let has_answered = table.has_answered(view.decision());
        let legal = if view.forced().is_none() && !has_answered { view.legal() } else { Vec::new() };
        let playable: Vec<_> = legal
            .iter()
            .filter_map(|action| if let Action::Play(play) = action { Some(play.face()) } else { None })
            .collect();
        let cards = scene.hand();
        self.draft.take_if(|draft| draft.is_stale(view, &cards, &playable));
        self.cursor.take_if(|cursor| !is_in_reach(*cursor, &cards, &legal));
        let offered = match self.gathered(view) {
            Some(draft) => cards.iter().map(|card| card.face).filter(|&face| draft.goes_with(face)).collect(),
            None => playable.clone(),
        };

        let (hovered, gesture) = self.follow_input(ui, app, &cards, &legal, &offered, out);
        if hovered.is_some_and(|target| match target {
            Target::DrawPile => legal.contains(&pile_action(view)),
            Target::Card(id) => cards.iter().any(|card| card.id == id && offered.contains(&card.face)),
        }) {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
        }
        out.offer = Offer {
            playable: (!legal.is_empty() && !scene.is_dealing()).then_some(offered),
            draw: legal.contains(&Action::Draw) && self.gathered(view).is_none(),
            ..self.raised(ui, view, hovered)
        };

        let choices = self.choices(view, &legal);
        let picked = match self.gathered(view) {
            Some(draft) => several::show(ui, scene, draft.cards(), view.decision()),
            None if choices.is_empty() => {
                prompt::show(ui, app, &table.state, &legal, names, out).map(Picked::Action)
            }
            None if scene.is_dealing() && self.draft.is_none() => None,
            None => chooser::show(ui, scene.layout(), &choices, self.draft.is_some(), names),
        };
        self.gathered(view).into_iter().for_each(|draft| several::mark(ui, scene, draft.cards()));
        let call = self.calls.show(ui, scene.layout(), view, &legal);
        self.show_notes(ui, app, &cards, names, out);

        match (picked, gesture) {
            (Some(picked), _) => self.take_answer(view, picked, out),
            (None, Some(gesture)) if !has_answered => {
                self.take_gesture(view, gesture, &cards, &playable, out)
            }
            (None, _) => {}
        }
        if let Some(draft) = self.draft.take_if(|draft| draft.need(view).is_none()) {
            act(view, draft.play().into(), Some(draft.cards()[0].id), out);
            if self.calls.follows(view, draft.play()) {
                send(view, Action::Uno, None, out);
            }
        }
        call.into_iter().for_each(|action| send(view, action, None, out));
        if picked.is_some() || gesture.is_some() || call.is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// The draft, while cards can join it.
    fn gathered(&self, view: &View) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.need(view) == Some(Need::Cards))
    }

    /// The colors or the seats that the player must choose among before anything else.
    fn choices(&self, view: &View, legal: &[Action]) -> Vec<Choice> {
        let is_asked = legal.iter().any(|action| matches!(action, Action::Color(_)));
        match self.draft.as_ref().and_then(|draft| draft.need(view)).or(is_asked.then_some(Need::Color)) {
            Some(Need::Color) => view.side().colors().map(Choice::Color).into(),
            Some(Need::Seat) => (0..view.seats())
                .filter(|&seat| view.is_in_round(seat) && view.viewer().seat() != Some(seat))
                .map(Choice::Seat)
                .collect(),
            Some(Need::Cards) | None => Vec::new(),
        }
    }

    /// The part of the offer that says which cards stand out.
    fn raised(&self, ui: &Ui, view: &View, hovered: Option<Target>) -> Offer {
        let in_draft: Vec<_> = self.draft.iter().flat_map(Draft::cards).map(|card| card.id).collect();
        let waiting = in_draft.last().filter(|_| self.gathered(view).is_none()).map(|&id| Target::Card(id));
        let dragged = self.grabbed.and_then(|_| ui.input(|input| input.pointer.total_drag_delta()));
        Offer {
            lifted: waiting.or(self.grabbed.map(|(target, _)| target)).or(self.cursor).or(hovered),
            dragged: dragged.map_or(glam::Vec2::ZERO, |by| glam::vec2(by.x, by.y)),
            picked: if in_draft.len() > 1 || waiting.is_none() { in_draft } else { Vec::new() },
            ..Offer::default()
        }
    }

    /// There is room for one. What is being asked comes first, and a warning comes before any hint.
    fn show_notes(&mut self, ui: &Ui, app: AppState, cards: &[HandCard], names: &[String], out: &mut Output) {
        let (view, lifted) = (app.presenter.view(), out.offer.lifted);
        notes::explain_being_out(ui, app);
        let guide = self.how_to_go_on(view).and_then(|it| wording::sentence_of(&it)).map(Note::guide);
        let (guide, warning) = (guide.or(Note::roulette(view)), Note::mercy(view));
        let is_free = guide.is_none() && warning.is_none() && self.draft.is_none();
        if !(is_free && !app.presenter.scene.is_dealing() && self.hints.show(ui, app, names, out)) {
            guide
                .or(Note::effect(ui, app, cards, lifted))
                .or(warning)
                .into_iter()
                .for_each(|it| it.show(ui, app));
        }
    }

    fn how_to_go_on(&self, view: &View) -> Option<Message> {
        let draft = self.gathered(view)?;
        let color = draft.cards().last()?.face.color()?;
        Some(Message::Picked { color, has_more: !view.addable(draft.play()).is_empty() })
    }

    fn take_answer(&mut self, view: &View, picked: Picked, out: &mut Output) {
        match (picked, &mut self.draft) {
            (Picked::Action(action), _) => act(view, action, None, out),
            (Picked::Choice(Choice::Color(color)), None) => act(view, Action::Color(color), None, out),
            (Picked::Choice(Choice::Color(color)), Some(draft)) => draft.color = Some(color),
            (Picked::Choice(Choice::Seat(seat)), Some(draft)) => draft.swap = Some(seat),
            (Picked::Enough, Some(draft)) => draft.stop_gathering(),
            (Picked::Cancel | Picked::Enough | Picked::Choice(_), _) => self.draft = None,
        }
        self.cursor.take_if(|_| !matches!(picked, Picked::Action(_)));
    }

    fn take_gesture(
        &mut self,
        view: &View,
        gesture: Gesture,
        cards: &[HandCard],
        playable: &[Face],
        out: &mut Output,
    ) {
        let (Gesture::Choose(target) | Gesture::Throw(target)) = gesture else {
            return self.take_answer(view, Picked::Enough, out);
        };
        let is_thrown = matches!(gesture, Gesture::Throw(_));
        let gathered = self.draft.take().filter(|draft| draft.need(view) == Some(Need::Cards));
        let card = cards.iter().copied().find(|card| Target::Card(card.id) == target);
        match (card, gathered) {
            (Some(card), Some(draft)) if !draft.goes_with(card.face) => {
                out.push(Message::Refused(Refusal::Rules(wildstack_game::Refusal::NotOneNumber)));
                self.draft = Some(draft);
                return;
            }
            (Some(card), Some(draft)) if draft.has(card.id) && !is_thrown => {
                self.draft = draft.without(card.id, playable)
            }
            (Some(card), Some(draft)) => self.draft.insert(draft).add(card),
            (Some(card), None) if playable.contains(&card.face) => self.draft = Some(Draft::new(view, card)),
            (Some(card), None) => act(view, Play::new(card.face).into(), Some(card.id), out),
            (None, None) if target == Target::DrawPile => act(view, pile_action(view), None, out),
            // With cards picked, the pile only puts them back.
            (None, _) => {}
        }
        self.draft.iter_mut().filter(|_| is_thrown).for_each(Draft::stop_gathering);
        self.how_to_go_on(view).into_iter().for_each(|it| out.push(Intent::Narrate(it)));
    }

    /// Gives what the pointer is over, and what the player has done by any means.
    fn follow_input(
        &mut self,
        ui: &Ui,
        app: AppState,
        cards: &[HandCard],
        legal: &[Action],
        offered: &[Face],
        out: &mut Output,
    ) -> (Option<Target>, Option<Gesture>) {
        let (view, scene) = (app.presenter.view(), &app.presenter.scene);
        let is_choosing = self.draft.is_some() && self.gathered(view).is_none();
        let named = (!is_choosing).then(|| card_buttons::show(ui, view, cards, offered, self.gathered(view)));
        let is_touch = press_on_the_page(ui).is_some_and(|press| press.is_touch);
        let named = named.flatten().and_then(|card| self.tap(ui, view, Some(card), is_touch));
        self.touching |= is_touch;
        let (hovered, pointed) = self.follow_pointer(ui, view, scene, out);
        let mut gesture = named.map(Gesture::Choose).or(pointed);
        // The arrows are the chooser's while it is open.
        if self.choices(view, legal).is_empty() {
            gesture = gesture.or(self.follow_keys(ui, view, cards, legal, offered));
        }
        // A press on the pile that is being shuffled only hurries the deal.
        gesture.take_if(|it| {
            matches!(it, Gesture::Choose(Target::DrawPile) | Gesture::Throw(Target::DrawPile))
                && scene.is_dealing()
        });
        (hovered, gesture)
    }

    /// Gives what a tap or a click on `target` chooses. A finger's first tap on a card only lifts it, unless
    /// several are being picked, which plays nothing yet.
    fn tap(&mut self, ui: &Ui, view: &View, target: Option<Target>, is_touch: bool) -> Option<Target> {
        if let Some(draft) = self.gathered(view) {
            // So the second half of a double tap doesn't put a card back.
            let is_picked = matches!(target, Some(Target::Card(card)) if draft.has(card));
            return target.filter(|_| is_meant(ui, (target, is_picked, view.decision())));
        }
        // Lifting does no harm, so it is never held back.
        let is_meant = is_meant(ui, (target, view.decision()));
        let only_lifts = is_touch && target != self.cursor && target != Some(Target::DrawPile);
        if only_lifts || is_meant {
            (self.cursor, self.draft) = (target.filter(|_| only_lifts), None);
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
    ) -> (Option<Target>, Option<Gesture>) {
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
            chosen = self.tap(ui, view, under(at), self.touching).map(Gesture::Choose);
        } else if let Some((target, from)) = self.grabbed.take_if(|_| !table.dragged()) {
            // A slow click counts as a drag, and should still play the card.
            let stayed = !self.touching && under(at) == Some(target);
            let is_thrown = at.is_some_and(|at| from - at.y > FLICK);
            chosen =
                is_thrown.then_some(Gesture::Throw(target)).or(stayed.then_some(Gesture::Choose(target)));
        }
        (under(table.hover_pos().filter(|_| !self.touching)), chosen)
    }

    /// Left and right go through what can be played, if anything can, and up and down through the whole hand.
    /// While several cards are picked, the stop beyond the last card is the button that plays them.
    fn follow_keys(
        &mut self,
        ui: &Ui,
        view: &View,
        cards: &[HandCard],
        legal: &[Action],
        offered: &[Face],
    ) -> Option<Gesture> {
        let (has_no_focus, is_gathering) =
            (ui.memory(|memory| memory.focused().is_none()), self.gathered(view).is_some());
        let [right, down, left, up] =
            [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::ArrowUp].map(|key| arrow(ui, key));
        let takes_any = legal.is_empty() || (up || down) && !is_gathering;
        let is_lifted = |card: &HandCard| self.cursor == Some(Target::Card(card.id)) && (left || right);
        let reachable =
            cards.iter().filter(|card| takes_any || offered.contains(&card.face) || is_lifted(card));
        let last = match is_gathering {
            true => Some(None),
            false => legal.contains(&Action::Draw).then_some(Some(Target::DrawPile)),
        };
        let stops: Vec<_> = reachable.map(|card| Some(Target::Card(card.id))).chain(last).collect();
        let stop = |index: usize| stops.get(index).copied().flatten();
        let at = stops.iter().position(|&stop| stop == self.cursor);
        let count = stops.len().max(1);
        if right || down {
            self.cursor = stop(at.map_or(0, |at| (at + 1) % count));
        } else if left || up {
            self.cursor = stop(at.map_or(count - 1, |at| (at + count - 1) % count));
        } else if has_no_focus && pressed(ui, Key::Enter) | pressed(ui, Key::Space) {
            let gesture =
                self.cursor.take().map(Gesture::Choose).or(is_gathering.then_some(Gesture::Confirm));
            self.cursor = stop(0).filter(|_| gesture.is_none());
            return gesture;
        } else if self.cursor.is_some() && !is_gathering && pressed(ui, Key::Escape) {
            self.cursor = None;
        }
        None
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

fn send(view: &View, action: Action, card: Option<CardId>, out: &mut Output) {
    out.push(TableIntent::Act { action, decision: view.decision(), card });
}

/// Asks for what the rules allow, and explains what they don't.
fn act(view: &View, action: Action, card: Option<CardId>, out: &mut Output) {
    match view.check(action) {
        Ok(_) => send(view, action, card, out),
        Err(refusal) => out.push(crate::unplayable::explain(view, action, refusal)),
    }
}
