//! What the game costs to download, to draw, and to leave open.

use std::time::{Duration, Instant};

use wildstack_game::{Game, Rules, Seed, View, Viewer};
use wildstack_gpu::Renderer;
use wildstack_scene::Scene;
use wildstack_test_kit::program::{Home, Program, Screen, wait_until};

use crate::{hold_to, millis, percentile, report, resident_kib};

pub fn download() {
    let site = std::path::PathBuf::from(std::env::var("WILDSTACK_TEST_SITE").unwrap());
    let megabytes = |backend: &str, ending: &str| {
        let files = [
            "index.html",
            "early-name.js",
            "early-state.js",
            "phone.js",
            "icon.svg",
            "app.webmanifest",
            &format!("{backend}.js"),
            &format!("{backend}_bg.wasm"),
        ];
        files.iter().map(|file| site.join(format!("{file}.{ending}")).metadata().unwrap().len()).sum::<u64>()
            as f64
            / 1e6
    };
    hold_to(..=1.6, "to the first frame with WebGPU, brotli", megabytes("webgpu", "br"), "MB");
    report("the same with WebGL2", megabytes("webgl2", "br"), "MB");
    report("WebGPU, gzip", megabytes("webgpu", "gz"), "MB");
    report("WebGL2, gzip", megabytes("webgl2", "gz"), "MB");
}

/// Every card of a ten-seat table flies between its place and one pile, and is sent back in mid-air.
pub fn frames() {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapter = pollster::block_on(instance.request_adapter(&Default::default())).unwrap();
    let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).unwrap();
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let target = device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: 320, height: 200, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    });
    let (view, mut renderer, mut scene) =
        (target.create_view(&Default::default()), Renderer::new(&device, &queue, format), Scene::default());

    let (rules, me) = (Rules::default(), Viewer::Seat(0));
    let (game, deal) = Game::new(rules, 10, Seed::from_number(1)).unwrap();
    let mut position = wildstack_game::Position::default();
    let mut cards: Vec<_> =
        game.hands().flatten().chain(game.discard_pile()).copied().chain(game.draw_pile()).collect();
    position.hands = (0..10).map(|_| cards.split_off(cards.len() - 10)).collect();
    (position.discards, position.color) = (cards, Some(wildstack_game::Color::Red));
    let (spread, mut gathered) = (
        Game::from_position(rules, &position, Seed::from_number(1)).unwrap().0.view(me),
        View::new(rules, me),
    );
    gathered.apply(&wildstack_game::Step::new(0, deal.seen_by(me).events()[..1].to_vec())).unwrap();

    let (mut times, mut calls) = (Vec::new(), 0);
    for frame in 0..1000 {
        let mut commands = None;
        times.push(millis(|| {
            if frame % 20 == 0 {
                scene.show(if frame % 40 == 0 { &spread } else { &gathered });
            }
            scene.update(1.0 / 60.0);
            renderer.prepare(&queue, scene.draw_list());
            let mut encoder = device.create_command_encoder(&Default::default());
            let attachment = wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            };
            let descriptor =
                wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() };
            calls = calls.max(renderer.draw(&mut encoder.begin_render_pass(&descriptor), true));
            commands = Some(encoder.finish());
        }));
        queue.submit(commands);
        device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
    }
    report("update and encoding with every card in flight, median", percentile(&times, 50), "ms");
    hold_to(..=0.5, "the same, 99th percentile", percentile(&times, 99), "ms");
    hold_to(..=8.0, "draw calls for the table, with the copy to the window", (calls + 1) as f64, "");
}

/// In percent of a core, over 30 s.
fn processor_use(program: &Program) -> f64 {
    let ticks = || {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", program.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
    };
    std::thread::sleep(Duration::from_secs(6));
    let (before, start) = (ticks(), Instant::now());
    std::thread::sleep(Duration::from_secs(30));
    (ticks() - before) / start.elapsed().as_secs_f64()
}

pub fn waiting() {
    let tables = [
        ("solo", "solo"),
        ("online, with no turn timer", "host --players 2 --turn-timer 0"),
        ("online, with a countdown", "host --players 2"),
    ];
    for (what, arguments) in tables {
        let (home, screen) = (Home::new(), Screen::new([1280, 800]));
        let window = screen.open(&home, &format!("{arguments} --listen 127.0.0.1:0"));
        let _guest =
            (what != "solo").then(|| home.start(&format!("join {} --json --name Ben", window.line(0))));
        window.wait_for_note("Your turn");
        hold_to(..1.0, &format!("a waiting window, {what}"), processor_use(&window), "% core");
    }
}

pub fn memory() {
    let (home, ben) = (Home::new(), Home::new());
    let host = home.start("host --headless --players 4 --bots 3 --pace 0 --listen 127.0.0.1:0");
    let guest = ben.start(&format!("join {} --bot normal --pace 0", host.line(0)));
    let [early, late] = [20, 220].map(|games| {
        (1..=games)
            .for_each(|game| wait_until("a game", || guest.notes().matches(" wins with ").count() >= game));
        [&host, &guest].map(resident_kib)
    });
    for (index, who) in ["host", "guest"].into_iter().enumerate() {
        report(&format!("a {who} after 20 games"), early[index] / 1024.0, "MiB");
        report("its growth over the next 200", (late[index] - early[index]) / 1024.0, "MiB");
    }
}
