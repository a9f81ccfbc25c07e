//! What a frame costs, with ten characters and every card in flight.

use wildstack_assets::Costume;
use wildstack_game::{Color, Game, Position, Rules, Seed, Step, View, Viewer};
use wildstack_gpu::{Quality, Renderer};
use wildstack_scene::{Actor, Cast, Framing, Gesture, QualityLevel, Scene};

use crate::{hold_to, millis, percentile, report};

const FULL_HD: [u32; 2] = [1920, 1080];

struct Bench {
    device: wgpu::Device,
    queue: wgpu::Queue,
    renderer: Renderer,
    scene: Scene,
    /// The cards fly between these, and are sent back in mid-air.
    views: [View; 2],
    timestamps: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
}

fn spread_and_gathered() -> [View; 2] {
    let (rules, me) = (Rules::default(), Viewer::Seat(0));
    let (game, deal) = Game::new(rules, 10, Seed::from_number(1)).unwrap();
    let mut position = Position::default();
    let mut cards: Vec<_> =
        game.hands().flatten().chain(game.discard_pile()).copied().chain(game.draw_pile()).collect();
    position.hands = (0..10).map(|_| cards.split_off(cards.len() - 10)).collect();
    (position.discards, position.color) = (cards, Some(Color::Red));
    let mut gathered = View::new(rules, me);
    gathered.apply(&Step::new(0, deal.seen_by(me).events()[..1].to_vec())).unwrap();
    [Game::from_position(rules, &position, Seed::from_number(1)).unwrap().0.view(me), gathered]
}

impl Bench {
    fn new() -> Self {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
        println!("  on {}", adapter.get_info().name);
        let required_features =
            wgpu::Features::TIMESTAMP_QUERY | wgpu::Features::TIMESTAMP_QUERY_INSIDE_ENCODERS;
        let descriptor = wgpu::DeviceDescriptor { required_features, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor)).unwrap();
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 16,
                usage,
                mapped_at_creation: false,
            })
        };
        let (mut scene, views) = (Scene::default(), spread_and_gathered());
        let actor = |seat| Actor { costume: Costume::from_numbers([seat; 3]), ..Actor::default() };
        scene.resize(glam::vec2(1422.0, 800.0), 0.0);
        scene.show(&views[0]);
        scene.set_stage(Framing::default(), Cast { actors: (0..10).map(actor).collect(), own: Some(0) });
        let ty = wgpu::QueryType::Timestamp;
        Self {
            renderer: Renderer::new(&device, &queue, wgpu::TextureFormat::Rgba8Unorm),
            timestamps: device.create_query_set(&wgpu::QuerySetDescriptor { label: None, ty, count: 2 }),
            resolved: buffer(wgpu::BufferUsages::QUERY_RESOLVE | wgpu::BufferUsages::COPY_SRC),
            readable: buffer(wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST),
            device,
            queue,
            scene,
            views,
        }
    }

    /// Gives the processor's time for update and encoding, and the GPU's, in milliseconds.
    fn frame(&mut self, number: usize, size: [u32; 2], quality: Quality) -> [f64; 2] {
        let mut commands = None;
        let processor = millis(|| {
            if number.is_multiple_of(20) {
                self.scene.show(&self.views[number / 20 % 2]);
                (0..10).for_each(|seat| self.scene.gesture(seat, Gesture::Wave));
            }
            self.scene.idle(1.0 / 60.0);
            self.scene.update(1.0 / 60.0);
            let mut encoder = self.device.create_command_encoder(&Default::default());
            encoder.write_timestamp(&self.timestamps, 0);
            self.renderer.draw(&self.queue, &mut encoder, size, self.scene.draw_list(), quality);
            encoder.write_timestamp(&self.timestamps, 1);
            encoder.resolve_query_set(&self.timestamps, 0..2, &self.resolved, 0);
            encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, 16);
            commands = Some(encoder.finish());
        });
        self.queue.submit(commands);
        self.readable.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        let bytes = self.readable.get_mapped_range(..).unwrap().to_vec();
        self.readable.unmap();
        let [start, end] = [0, 8].map(|at| u64::from_le_bytes(bytes[at..at + 8].try_into().unwrap()));
        [processor, (end - start) as f64 * f64::from(self.queue.get_timestamp_period()) / 1e6]
    }

    /// The first frames make the pipelines, and are left out.
    fn run(&mut self, frames: usize, size: [u32; 2], quality: Quality) -> (Vec<f64>, Vec<f64>) {
        (0..frames + 4)
            .map(|number| self.frame(number, size, quality).into())
            .collect::<Vec<(_, _)>>()
            .split_off(4)
            .into_iter()
            .unzip()
    }
}

pub fn frames() {
    let (mut bench, moving) = (Bench::new(), |level| Quality { level, scale: 1.0, is_at_rest: false });
    for level in [QualityLevel::Low, QualityLevel::High] {
        // The size makes no difference to the processor, and a small one spares a software GPU.
        let (times, _) = bench.run(600, [320, 180], moving(level));
        report(&format!("update and encoding at {}, median", level.key()), percentile(&times, 50), "ms");
        hold_to(..=0.5, "the same, 99th percentile", percentile(&times, 99), "ms");
    }
    let at_rest = Quality { is_at_rest: true, ..moving(QualityLevel::Low) };
    let levels = QualityLevel::ALL.map(|level| (level.key(), moving(level)));
    for (name, quality) in levels.into_iter().chain([("low, with its edges smoothed", at_rest)]) {
        let (_, times) = bench.run(40, FULL_HD, quality);
        report(&format!("the GPU at 1080p, {name}, median"), percentile(&times, 50), "ms");
    }
}
