//! What the open panel holds: its tabs, a list or the quick phrases, and the field.

use egui::{Align2, Rect, Ui, vec2};
use wildstack_protocol::limits::MAX_CHAT_CHARS;
use wildstack_protocol::{ChatRefusal, PHRASES, Words, chat_length};

use super::{Chat, Tab, badge, has_chat, is_touched, lines, list};
use crate::output::Output;
use crate::state::{AppState, TableModel};
use crate::theme::{GOLD, MUTED, PANEL, PAPER, Type};
use crate::tr;
use crate::widgets::{
    Icon, ROW, button, card_frame, cells, describe_as, divide, fitted, gap, mirrored, paint_text, place_text,
    segments,
};
use crate::wording::chat::{refusal, said};

const PADDING: f32 = 10.0;
/// Above the keyboard of a phone on its side, the field and a line or two are all that fits.
const LEAST_FOR_TABS: f32 = 180.0;
/// From this many characters on, a draft's length is shown.
const NEARLY_TOO_LONG: usize = MAX_CHAT_CHARS - 40;

fn take_top(room: &mut Rect, height: f32) -> Rect {
    let (taken, rest) = room.split_top_bottom_at_y(room.top() + height);
    *room = rest.with_min_y(rest.top() + 6.0);
    taken
}

fn take_bottom(room: &mut Rect, height: f32) -> Rect {
    let (rest, taken) = room.split_top_bottom_at_y(room.bottom() - height);
    *room = rest.with_max_y(rest.bottom() - 6.0);
    taken
}

impl Chat {
    pub(super) fn panel(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        app: AppState,
        table: &TableModel,
        out: &mut Output,
    ) {
        ui.ctx().move_to_top(ui.layer_id());
        ui.expand_to_include_rect(rect);
        // It may lie over another panel's words.
        ui.painter().add(card_frame(0).fill(PANEL).paint(rect.shrink(1.0)));
        let mut room = rect.shrink(PADDING);
        if !has_chat(table) {
            self.tab = Tab::Moves;
        } else if self.tab == Tab::Phrases && !self.has_field(table) {
            self.tab = Tab::Chat;
        }
        if rect.height() >= LEAST_FOR_TABS {
            self.header(ui, take_top(&mut room, 44.0), table);
        }
        let footer = self.has_field(table).then(|| take_bottom(&mut room, ROW));
        self.remark(ui, &mut room, table);
        if room.height() > 16.0 {
            let shows_the_end = std::mem::take(&mut self.shows_the_end);
            match self.tab {
                Tab::Chat => {
                    let rows = lines::rows(table);
                    if rows.is_empty() && footer.is_some() {
                        list::placeholder(ui, room, &tr!("chat-none-yet"));
                    }
                    list::show(ui, room, "messages", &rows, shows_the_end.then_some(0.0), None);
                }
                Tab::Phrases => self.phrases(ui, room, out),
                Tab::Moves => self.moves.show(ui, room, app, table, shows_the_end),
            }
        }
        footer.into_iter().for_each(|row| self.footer(ui, row));
    }

    fn header(&mut self, ui: &Ui, row: Rect, table: &TableModel) {
        let [tabs, close] = divide(ui, row, [1.0, 44.0]);
        let (chat, moves) = (tr!("chat-tab"), tr!("chat-tab-moves"));
        if has_chat(table) {
            let chosen = usize::from(self.tab == Tab::Moves);
            if let Some(picked) = segments(ui, tabs, "", &[&chat, &moves], Some(chosen), true) {
                self.open([Tab::Chat, Tab::Moves][picked]);
                self.wants_focus = picked == 0 && !is_touched(ui);
            }
            badge(
                ui,
                mirrored(Align2::LEFT_TOP).pos_in_rect(&tabs.shrink(8.0)),
                if self.tab == Tab::Chat { 0 } else { self.unread(table) },
            );
        } else {
            let room = tabs.shrink2(vec2(6.0, 0.0));
            let title =
                paint_text(ui, room, mirrored(Align2::LEFT_CENTER), &moves, Type::Heading.font(), PAPER);
            describe_as(ui, "subheading", title, "move log", &moves);
        }
        let name = tr!("chat-close");
        if button("close chat", &name).icon(Icon::Cross).glass().plain_class("aside").at(ui, close).clicked()
        {
            self.close();
        }
    }

    /// Why nothing can be said or was sent, or else how long a long draft is.
    fn remark(&mut self, ui: &Ui, room: &mut Rect, table: &TableModel) {
        let length = chat_length(self.composer.draft());
        self.refusal.take_if(|why| match why {
            ChatRefusal::TooLong => {
                length <= MAX_CHAT_CHARS && self.composer.draft().len() <= 4 * MAX_CHAT_CHARS
            }
            ChatRefusal::NotConnected => !table.is_lost(),
            ChatRefusal::Off | ChatRefusal::OlderHost => true,
            _ => false,
        });
        let obstacle = table.state.chat_obstacle().filter(|_| has_chat(table) && self.tab != Tab::Moves);
        let count =
            (length >= NEARLY_TOO_LONG).then(|| tr!("chat-length", length = length, limit = MAX_CHAT_CHARS));
        let remarks = [(count, length > MAX_CHAT_CHARS), (obstacle.or(self.refusal).map(refusal), true)];
        for (index, (text, is_urgent)) in remarks.into_iter().enumerate() {
            let Some(text) = text else { continue };
            let words = fitted(
                ui,
                &text,
                &[Type::Caption],
                if is_urgent { GOLD } else { MUTED },
                room.width() - 8.0,
                3,
            );
            if words.size().y <= room.height() {
                let row = take_bottom(room, words.size().y.ceil());
                describe_as(
                    ui,
                    "aside",
                    place_text(ui, row, Align2::CENTER_CENTER, words),
                    ("chat remark", index),
                    &text,
                );
            }
        }
    }

    fn phrases(&mut self, ui: &mut Ui, room: Rect, out: &mut Output) {
        let mut inside = ui.new_child(egui::UiBuilder::new().id_salt("phrases").max_rect(room));
        egui::ScrollArea::vertical().min_scrolled_height(0.0).show(&mut inside, |ui| {
            ui.spacing_mut().item_spacing.y = gap(ui, 6.0);
            for first in (0..PHRASES.len() as u16).step_by(2) {
                for (number, cell) in (first..PHRASES.len() as u16).zip(cells(ui, ROW, [1.0; 2])) {
                    let phrase = said(&Words::Phrase(number));
                    let name = tr!("chat-say", phrase = phrase.as_str());
                    if button(("phrase", number), &name)
                        .caption(&phrase)
                        .plain_class("aside")
                        .at(ui, cell)
                        .clicked()
                    {
                        self.say(Words::Phrase(number), out);
                        self.wants_focus = !is_touched(ui);
                    }
                }
            }
        });
    }

    fn footer(&mut self, ui: &mut Ui, row: Rect) {
        let [phrases, field, send] = divide(ui, row, [ROW, 1.0, ROW]);
        let (name, shows_phrases) = (tr!("chat-phrases"), self.tab == Tab::Phrases);
        let toggle = button("phrases", &name).icon(Icon::Bolt).plain_class("aside").pressed(shows_phrases);
        if toggle.hint(&name).at(ui, phrases).clicked() {
            self.open(if shows_phrases { Tab::Chat } else { Tab::Phrases });
        }
        self.composer.at(ui, field, &tr!("chat-field"), &tr!("chat-field-hint"));
        let name = tr!("chat-send");
        if button("send", &name).icon(Icon::Send).plain_class("aside").at(ui, send).clicked() {
            self.composer.finish();
            self.wants_focus = !is_touched(ui);
        }
    }
}
