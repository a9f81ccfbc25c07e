//! What is heard: the presenter's effects and the music, as the settings want them.

use std::time::Duration;

use wildstack_assets::{Sound, Tune};
use wildstack_game::View;
use wildstack_platform::now;
use wildstack_scene::Room;
use wildstack_sound::{Device, Devices, Music, Setup, Volumes};
use wildstack_ui::state::{AudioDevice, AudioDevices, Prefs, TableModel};

use super::context::Context;
use super::screen::Screen;
use crate::signal::Waker;
use crate::task::Task;

/// Music ends by itself, so it is asked for again while things happen, but no more often than this.
const RENEWAL: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Audio {
    setup: Option<Setup>,
    /// What was last asked for, and when.
    music: Option<Music>,
    asked_at: Duration,
    /// The presenter's, as of the last look.
    position: usize,
    has_had_input: bool,
    pub is_hidden: bool,
    listing: Task<Devices>,
}

impl Audio {
    pub fn note_input(&mut self, ui: &egui::Ui) {
        // A mouse reports its raw motion also while it is over another window.
        let is_input = |event: &egui::Event| !matches!(event, egui::Event::MouseMoved(_));
        self.has_had_input |= ui.input(|input| input.raw.events.iter().any(is_input));
    }

    pub fn list_devices(&mut self, waker: &Waker) {
        wildstack_platform::spawn(self.listing.track(waker, wildstack_sound::list_devices()));
    }

    /// This needs no frame.
    pub fn play(&mut self, screen: &Screen, context: &mut Context) {
        if let Some(Devices { microphones, speakers }) = self.listing.take_result() {
            let on_offer = |Device { id, name }| AudioDevice { id, name };
            let [microphones, speakers] =
                [microphones, speakers].map(|it| it.into_iter().map(on_offer).collect());
            context.audio_devices = AudioDevices { microphones, speakers };
        }
        let setup = setup_of(&context.prefs);
        let volumes = setup.volumes;
        if self.setup.as_ref() != Some(&setup) {
            wildstack_sound::set_up(self.setup.insert(setup).clone());
        }
        let sounds = context.presenter.take_sounds();
        distinct(&sounds).filter(|_| volumes.effects > 0.0).for_each(wildstack_sound::play);

        // What goes on behind a menu is scenery, and neither keeps the music going nor tightens it.
        let is_game = matches!(screen, Screen::Table(_) | Screen::Replay(_));
        let position = context.presenter.position();
        let has_moved = std::mem::replace(&mut self.position, position) != position && is_game;
        let is_active = std::mem::take(&mut self.has_had_input) || has_moved;
        let music = (volumes.music > 0.0 && !self.is_hidden).then(|| Music {
            tune: tune_of(context.prefs.room()),
            is_tense: is_game && is_tense(context.presenter.view()),
            is_under_speech: screen.table().is_some_and(has_speech),
        });
        if music != self.music || is_active && music.is_some() && now() >= self.asked_at + RENEWAL {
            wildstack_sound::play_music(music, is_active || self.music.is_none());
            self.music = music;
            self.asked_at = if is_active { now() } else { self.asked_at };
        }
    }
}

fn setup_of(prefs: &Prefs) -> Setup {
    // The ear hears about even steps in the square.
    let factor = |percent: u8| (f32::from(percent.min(100)) / 100.0).powi(2);
    let [music, effects] =
        [prefs.music_volume, prefs.effects_volume].map(|it| factor(it) * f32::from(prefs.sounds));
    Setup {
        volumes: Volumes { music, effects, voices: factor(prefs.voice_volume) },
        microphone: prefs.microphone.clone(),
        speakers: prefs.speakers.clone(),
    }
}

/// When play catches up, many of a kind come at one instant, and would only be one that is too loud.
fn distinct(sounds: &[Sound]) -> impl Iterator<Item = Sound> {
    let is_first =
        |&(index, sound): &(usize, Sound)| sounds[..index].iter().all(|it| it.effect != sound.effect);
    sounds.iter().copied().enumerate().filter(is_first).map(|(_, sound)| sound)
}

fn tune_of(room: Room) -> Tune {
    match room {
        Room::Loft => Tune::Lounge,
        Room::Cabin => Tune::Fireside,
        Room::Terrace => Tune::Bossa,
    }
}

/// It goes by the counts alone, so that it tells nobody whether there is someone to catch.
fn is_tense(view: &View) -> bool {
    !view.is_over() && (0..view.seats()).any(|seat| view.hand(seat).len() == 1)
}

fn has_speech(table: &TableModel) -> bool {
    !table.state.voice.speaking.is_subset(&table.state.voice.muted)
}
