//! Buttons, fields and panels in the game's own look. Each tells the accessibility tree what it is,
//! and has an id that is not its label.

mod button;
mod choices;
mod composer;
mod controls;
mod dialogs;
#[cfg(not(target_arch = "wasm32"))]
mod editor;
mod field;
mod focus;
mod icons;
mod keys;
mod layout;
mod motion;
mod paint;
mod panels;
mod plain;
mod presses;
mod scroll;
mod secrets;
mod setting;
mod shrinking;
mod slider;
mod stage;
mod text;
mod touch;

pub use self::button::{Button, Shown, button};
pub use self::choices::{named_segments, segments, tabs, tile};
pub use self::composer::{Composer, above_the_keyboard, note_keyboard};
pub use self::controls::{
    delete_with_care, left_of_top_buttons, reserve_top_buttons, stepper, switch_chip, top_bar,
};
pub use self::dialogs::{confirm, dialog, dialog_in_parts, title_row};
pub use self::field::{field, type_on_the_page};
pub use self::focus::steer_on_request;
pub use self::icons::{Icon, paint_shape};
pub use self::keys::{arrow, pressed};
pub use self::layout::{
    RADIUS, ROW, area_of, cells, divide, divide_rightward, mirrored, mirrored_in, pos_of, rect_of, share_out,
};
pub use self::motion::{entrance, has_just_come, set_reduced_motion};
pub use self::paint::{paint_glass, paint_gradient};
pub use self::panels::{card_frame, is_panel_up, panel, sheet, title_column};
pub use self::plain::{is_plain, plain_class, plain_fill, plain_for_the_eye, show_plain_buttons, unseen};
pub use self::presses::{
    Press, is_meant, let_the_last_press_settle, note_press_on_the_page, press_on_the_page, spend_the_press,
};
pub use self::scroll::{rows_in_sight, scrolled};
pub use self::secrets::{are_hidden, hide_secrets, shown, shown_code};
pub use self::setting::{Setting, setting};
pub use self::slider::Notches;
pub use self::stage::{Stage, is_low, is_upright};
pub use self::text::{
    countdown, describe, describe_as, finding, fitted, heading, line, note, paint_text, paragraph, passage,
    pill, place_raised_text, place_text, shrunk, steady_width, subheading, wrapped,
};
pub use self::touch::{finger, gap, reach};
