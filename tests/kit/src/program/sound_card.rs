//! A real PulseAudio for one person, whose speakers are recorded and whose microphone can be fed.

use std::f32::consts::TAU;
use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::{Home, Program, wait_until};

const RATE: usize = 16_000;
const CHUNK_SAMPLES: usize = 80;
/// As a share of full scale, RMS.
const SILENCE: f32 = 0.001;

pub struct SoundCard {
    pub speakers: Recording,
    _server: Program,
    folder: Home,
}

impl SoundCard {
    pub fn new() -> Self {
        Self::with_microphone_at("room")
    }

    /// The microphone hears what is played to `sink`: the `room`, or the `speakers` for an echo.
    pub fn with_microphone_at(sink: &str) -> Self {
        let folder = Home::new();
        let sinks = ["speakers", "room"]
            .map(|it| format!("load-module module-null-sink sink_name={it} rate=48000 norewinds=1\n"));
        let script = format!(
            "{}load-module module-remap-source master={sink}.monitor source_name=microphone
             set-default-sink speakers
             set-default-source microphone
             load-module module-native-protocol-unix auth-anonymous=1 socket={}",
            sinks.concat(),
            folder.path("socket").display(),
        );
        std::fs::write(folder.path("card.pa"), script).unwrap();
        let devices =
            "pcm.!default { type pulse }\npcm.room { type pulse; device room; hint.description Room }";
        std::fs::write(folder.path(".asoundrc"), devices).unwrap();
        let mut pulse = Command::new("pulseaudio");
        pulse.args("-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm -F".split(' '));
        let server = Program::start(
            pulse
                .arg(folder.path("card.pa"))
                .env("HOME", folder.path(""))
                .env("XDG_RUNTIME_DIR", folder.path("")),
        );
        wait_until("PulseAudio", || folder.path("socket").exists());
        Self { speakers: Recording::start(&folder, "speakers"), _server: server, folder }
    }

    pub fn server(&self) -> String {
        self.folder.path("socket").display().to_string()
    }

    /// Starts a program that has this card for its own.
    pub fn start(&self, mut command: Command) -> Program {
        Program::start(command.env("PULSE_SERVER", self.server()).env("HOME", self.folder.path("")))
    }

    /// Whether any program has a stream open to it, silent or not.
    pub fn is_played_on(&self) -> bool {
        let mut pactl = Command::new("pactl");
        pactl.args(["list", "short", "sink-inputs"]).env("PULSE_SERVER", self.server());
        !pactl.env("HOME", self.folder.path("")).output().unwrap().stdout.is_empty()
    }

    pub fn record_room(&self) -> Recording {
        Recording::start(&self.folder, "room")
    }

    /// Plays a WAV file in the room, until it ends or what this gives is dropped.
    pub fn play(&self, file: &std::path::Path) -> Program {
        let mut command = Command::new("paplay");
        command.args(["--device=room", "--latency-msec=60"]).arg(file);
        self.start(command)
    }

    /// Beeps in the room until what this gives is dropped. A steady tone would be taken for noise.
    pub fn beep(&self, hertz: u32) -> Program {
        self.beep_into("room", hertz)
    }

    pub fn beep_into(&self, sink: &str, hertz: u32) -> Program {
        let sample = |index: usize| match index % (RATE * 2 / 5) < RATE / 4 {
            true => (10_000.0 * (TAU * (index * hertz as usize % RATE) as f32 / RATE as f32).sin()) as i16,
            false => 0,
        };
        let file = self.folder.path(&format!("{hertz}.raw"));
        std::fs::write(
            &file,
            (0..RATE * 2 / 5).flat_map(|index| sample(index).to_le_bytes()).collect::<Vec<_>>().repeat(1000),
        )
        .unwrap();
        let mut command = Command::new("pacat");
        command
            .args(["--device", sink, "--latency-msec=60", "--format=s16le", "--rate=16000", "--channels=1"])
            .arg(file);
        self.start(command)
    }
}

type Chunks = Vec<(Instant, [f32; CHUNK_SAMPLES])>;

pub struct Recording {
    recorder: Child,
    chunks: Arc<Mutex<Chunks>>,
}

fn level_of(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

impl Recording {
    fn start(card: &Home, sink: &str) -> Self {
        let flags = format!(
            "--device={sink}.monitor --latency-msec=10 --format=float32le --rate={RATE} --channels=1"
        );
        let mut parec = Command::new("parec");
        parec.args(flags.split(' ')).env("PULSE_SERVER", card.path("socket")).env("HOME", card.path(""));
        let mut recorder = parec.stdout(Stdio::piped()).spawn().unwrap();
        let (mut pipe, chunks) = (recorder.stdout.take().unwrap(), Arc::<Mutex<Chunks>>::default());
        let sink = chunks.clone();
        std::thread::spawn(move || {
            let mut bytes = [0; 4 * CHUNK_SAMPLES];
            while pipe.read_exact(&mut bytes).is_ok() {
                let samples = std::array::from_fn(|index| f32::from_le_bytes(bytes.as_chunks().0[index]));
                sink.lock().unwrap().push((Instant::now(), samples));
            }
        });
        Self { recorder, chunks }
    }

    /// The last `secs`, once there is that much.
    fn last(&self, secs: f32) -> Option<Vec<f32>> {
        let chunks = self.chunks.lock().unwrap();
        let start = chunks.len().checked_sub((secs * RATE as f32) as usize / CHUNK_SAMPLES)?;
        Some(chunks[start..].iter().flat_map(|(_, samples)| *samples).collect())
    }

    pub fn level(&self, secs: f32) -> Option<f32> {
        self.last(secs).map(|samples| level_of(&samples))
    }

    /// Whether it has been silent for longer than a pause between beeps.
    pub fn is_silent(&self) -> bool {
        self.level(1.0).is_some_and(|level| level < SILENCE / 10.0)
    }

    /// The pitch of the last 0.1 s, to the nearest 10 Hz, if they hold one clear tone.
    pub fn pitch(&self) -> Option<u32> {
        let samples = self.last(0.1).filter(|samples| level_of(samples) > SILENCE)?;
        let level_at = |hertz: u32| {
            let turn = |(index, sample): (usize, &f32)| {
                glam::Vec2::from_angle(TAU * hertz as f32 * index as f32 / RATE as f32) * *sample
            };
            samples.iter().enumerate().map(turn).sum::<glam::Vec2>().length() * 2f32.sqrt()
                / samples.len() as f32
        };
        let (hertz, level) =
            (20..120).map(|tens| (tens * 10, level_at(tens * 10))).max_by(|a, b| a.1.total_cmp(&b.1))?;
        (level > 0.8 * level_of(&samples)).then_some(hertz)
    }

    /// When sound first came after `time`.
    pub fn onset_after(&self, time: Instant) -> Option<Instant> {
        let chunks = self.chunks.lock().unwrap();
        chunks
            .iter()
            .find(|(at, samples)| *at > time && level_of(samples) > 10.0 * SILENCE)
            .map(|&(at, _)| at)
    }
}

impl Drop for Recording {
    fn drop(&mut self) {
        self.recorder.kill().and_then(|()| self.recorder.wait()).ok();
    }
}
