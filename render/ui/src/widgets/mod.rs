//! Buttons, fields and panels in the game's own look. Each tells the accessibility tree what it is,
//! and has an id that is not its label.

mod button;
mod controls;
mod field;
mod icons;
mod keys;
mod layout;
mod panels;
mod plain;
mod presses;
mod secrets;
mod text;
mod touch;

pub use self::button::{Shown, button};
pub use self::controls::{delete_with_care, next_of, setting, stepper, top_bar};
pub use self::field::{field, type_on_the_page};
pub use self::icons::{Icon, paint_emblem, paint_shape};
pub use self::keys::{arrow, pressed};
pub use self::layout::{RADIUS, ROW, cells, divide, pos_of, rect_of};
pub use self::panels::{card_frame, confirm, dialog, is_panel_up, panel, panel_with_footer};
pub use self::plain::{is_plain, plain_class, plain_fill, plain_for_the_eye, show_plain_buttons};
pub use self::presses::{
    Press, is_meant, let_the_last_press_settle, note_press_on_the_page, press_on_the_page,
};
pub use self::secrets::{are_hidden, hide_secrets, shown, shown_code};
pub use self::text::{
    countdown, describe, describe_as, finding, heading, line, note, paint_text, pill, steady_width,
    subheading,
};
pub use self::touch::{finger, gap, reach};
