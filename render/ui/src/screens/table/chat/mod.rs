//! The panel with a table's chat and its log of moves, and the button that opens it.

mod bubbles;
mod lines;
mod list;
mod moves;
mod panel;
mod place;

use egui::emath::GuiRounding;
use egui::{Align2, Id, Key, Order, Rect, Ui, vec2};
use wildstack_protocol::{ChatRefusal, Command, Words};

use self::moves::MoveLog;
use crate::message::Message;
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::theme::{ALARM, PANEL, PAPER, Type};
use crate::tr;
use crate::widgets::{Composer, Icon, button, is_plain, paint_text, press_on_the_page, pressed};

const KEY: Key = Key::T;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Chat,
    Phrases,
    Moves,
}

#[derive(Default)]
pub struct Chat {
    is_open: bool,
    tab: Tab,
    composer: Composer,
    moves: MoveLog,
    /// The serial numbers up to which the lines have been on show, and the refusals taken in.
    read_until: u32,
    refused_until: u32,
    /// Why the last message was not sent.
    refusal: Option<ChatRefusal>,
    /// Whether the list is to jump to its last line.
    shows_the_end: bool,
    /// Whether the field is to have the focus once this frame's clicks are through.
    wants_focus: bool,
}

/// A solo player and a spectator get only the moves.
fn has_chat(table: &TableModel) -> bool {
    table.state.seated && !table.is_solo()
}

/// A finger brings up the keyboard only by a tap on the field itself.
fn is_touched(ui: &Ui) -> bool {
    ui.input(egui::InputState::has_touch_screen) || press_on_the_page(ui).is_some_and(|press| press.is_touch)
}

impl Chat {
    /// It stays while it is being typed in, or else the rest of a sentence would play cards.
    fn has_field(&self, table: &TableModel) -> bool {
        has_chat(table) && table.state.chat_obstacle().is_none() && !table.is_closed
            || self.composer.had_focus()
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Says whether it was open.
    pub fn close(&mut self) -> bool {
        std::mem::take(&mut self.is_open)
    }

    fn open(&mut self, tab: Tab) {
        (self.is_open, self.tab, self.shows_the_end) = (true, tab, true);
    }

    /// It comes before the rest of the screen, which gets only the keys that are left.
    pub fn take_keys(&mut self, ui: &Ui, table: &TableModel, is_covered: bool) {
        if is_covered || table.state.roster.is_none() {
            return;
        }
        if self.has_field(table) {
            if self.composer.listen(ui, KEY) && !self.is_open {
                self.open(Tab::Chat);
            }
        } else if pressed(ui, KEY) && !self.close() {
            self.open(Tab::Moves);
        }
        if self.is_open && pressed(ui, Key::Escape) {
            self.close();
        }
        place::reserve_the_corner(ui, table);
    }

    /// It comes after the rest of the screen, and fits in with the framing in `out`.
    pub fn show(&mut self, ui: &Ui, app: AppState, table: &TableModel, is_covered: bool, out: &mut Output) {
        if table.state.roster.is_none() {
            return;
        }
        self.take_refusals(ui, table, out);
        let cell = place::of_the_button(ui, table, out.framing);
        let has_moves = table.game_on_show().is_some();
        let is_waiting = table.is_lost() && table.is_following;
        if !is_covered && !is_waiting && (has_chat(table) || has_moves) {
            self.toggle(ui, cell, table);
        }
        let rect = (self.is_open && !is_covered).then(|| place::of_the_panel(ui, app, cell, out).round_ui());
        let area = egui::Area::new(Id::unique("chat")).order(Order::Foreground).fade_in(false);
        // It is there while it is closed too, so that the page's elements last.
        area.constrain(false).fixed_pos(rect.unwrap_or(cell).min).show(ui.ctx(), |ui| {
            if has_chat(table) {
                list::speak(
                    ui,
                    rect.unwrap_or(cell),
                    "messages",
                    &tr!("chat-messages"),
                    &lines::rows(table),
                    true,
                );
            }
            if let Some(rect) = rect {
                self.panel(ui, rect, app, table, out);
            } else if !is_covered && self.has_field(table) {
                // Its middle is beside the button's, so that a script can click either.
                let place = cell.translate(vec2(0.0, 8.0));
                self.composer.tuck_away(ui, place, &tr!("chat-field"), &tr!("chat-field-hint"));
            }
        });
        for text in self.composer.take_finished() {
            self.say(Words::Text(text), out);
        }
        if !self.is_open || is_covered {
            self.composer.set_focus(ui, false);
        } else if std::mem::take(&mut self.wants_focus) && self.has_field(table) {
            self.composer.set_focus(ui, true);
        }
        if rect.is_some() && self.tab == Tab::Chat || is_plain(ui.ctx()) {
            self.read_until = table.state.chat.serial();
        }
        if has_chat(table) && !is_covered {
            bubbles::show(ui, app, table, cell, rect);
        }
    }

    fn say(&mut self, words: Words, out: &mut Output) {
        (self.refusal, self.tab, self.shows_the_end) = (None, Tab::Chat, true);
        out.push(Command::Chat(words));
    }

    fn take_refusals(&mut self, ui: &Ui, table: &TableModel, out: &mut Output) {
        let log = &table.state.chat;
        let seen = std::mem::replace(&mut self.refused_until, log.serial());
        for (_, words, why) in log.refusals().iter().rev().filter(|(serial, ..)| *serial > seen) {
            if let (Words::Text(text), false) = (words, *why == ChatRefusal::Empty) {
                self.composer.give_back(ui, text);
            }
            self.refusal = Some(*why);
            if !self.is_open {
                out.push(Message::ChatRefused(*why));
            }
        }
    }

    fn unread(&self, table: &TableModel) -> usize {
        let me = table.state.me().map(|me| me.id);
        let news = lines::audible(table).filter(|entry| entry.is_news && Some(entry.line.from) != me);
        news.filter(|entry| entry.serial > self.read_until && has_chat(table)).count()
    }

    fn toggle(&mut self, ui: &Ui, cell: Rect, table: &TableModel) {
        let unread = if self.is_open && self.tab == Tab::Chat { 0 } else { self.unread(table) };
        let name = match (has_chat(table), self.is_open) {
            (true, true) => tr!("chat-hide"),
            (true, false) if unread > 0 => tr!("chat-show-unread", count = unread),
            (true, false) => tr!("chat-show"),
            (false, true) => tr!("chat-hide-moves"),
            (false, false) => tr!("chat-show-moves"),
        };
        let icon = if has_chat(table) { Icon::Speech } else { Icon::List };
        let toggle = button("chat", &name).icon(icon).plain_class("aside");
        let is_clicked =
            if self.is_open { toggle.fill(PAPER) } else { toggle.glass() }.at(ui, cell).clicked();
        if is_clicked && !self.close() {
            let is_talked_in = self.has_field(table) || unread > 0 || table.game_on_show().is_none();
            self.open(if is_talked_in { Tab::Chat } else { Tab::Moves });
            self.wants_focus = !is_touched(ui);
        }
        badge(ui, cell.right_top() + vec2(-5.0, 5.0), unread);
    }
}

/// How many lines are unread, if any are.
fn badge(ui: &Ui, center: egui::Pos2, count: usize) {
    if count > 0 {
        ui.painter().circle(center, 11.0, ALARM, (1.5, PANEL));
        let (room, text) = (Rect::from_center_size(center, vec2(30.0, 22.0)), count.min(99).to_string());
        paint_text(ui, room, Align2::CENTER_CENTER, &text, Type::Tag.font(), egui::Color32::WHITE);
    }
}
