//! `clip`: a stretch of a replay as an animated GIF, with no window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use wildstack_game::Viewer;
use wildstack_replay::Timeline;
use wildstack_scene::QualityLevel;
use wildstack_ui::clip::{ClipNews, Film, LONGEST, Stretch};

use super::args::{GlobalArgs, viewer};
use super::export;
use crate::clip::{ClipMaker, Studio};
use crate::platform::NO_GPU_ADVICE;

#[derive(Args)]
pub struct ClipArgs {
    /// A .wsr file, or a link from "Share this moment"
    file: PathBuf,
    /// The GIF to write
    out: PathBuf,
    /// As the viewer's list numbers them, for at most 20 s [default: the last stack, or else the last moves]
    #[arg(long, value_name = "FIRST-LAST", value_parser = moves)]
    moves: Option<Stretch>,
    /// Whose hands to show
    #[arg(long = "as", value_name = "all|public|SEAT", default_value = "public", value_parser = viewer)]
    viewer: Viewer,
}

fn moves(text: &str) -> Result<Stretch, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.trim().parse::<usize>(), last.trim().parse()) {
        // Move 1 is the deal, and a clip opens on its cards.
        (Ok(first @ 1..), Ok(to @ 2..)) if first <= to => Ok(Stretch { from: first.max(2) - 1, to }),
        _ => Err("write the first and the last move, as 12-20; move 1 is the deal"),
    }
}

pub fn clip(args: &ClipArgs, global: &GlobalArgs) -> Result<ExitCode> {
    let ending = args.out.extension().unwrap_or_default();
    ensure!(
        ending.eq_ignore_ascii_case("gif"),
        "a clip is a GIF, and {} doesn't end in .gif",
        args.out.display()
    );
    let folder = args.out.parent().filter(|folder| !folder.as_os_str().is_empty());
    ensure!(
        folder.is_none_or(|it| it.is_dir()),
        "can't write {}: there is no such folder",
        args.out.display()
    );
    let opened = export::open(&args.file)?;
    ensure!(
        opened.viewpoints().contains(&args.viewer),
        "this replay doesn't hold those cards; leave out --as"
    );
    let stretch = pick(args.moves, &opened.replay.timeline(args.viewer)?)?;
    let prefs = global.prefs();
    let film = Film::new(&opened.replay, args.viewer, stretch, &prefs).map_err(in_words)?;
    let level = global
        .quality
        .clone()
        .map_or(prefs.quality(), |key| QualityLevel::ALL.into_iter().find(|level| level.key() == key));
    let gif = draw(ClipMaker::new(film), level)?;
    std::fs::write(&args.out, gif).with_context(|| format!("can't write {}", args.out.display()))?;
    Ok(export::exit_code(&args.file, opened.damage))
}

fn pick(wanted: Option<Stretch>, timeline: &Timeline) -> Result<Stretch> {
    let stretch = wanted.or_else(|| Stretch::of_the_last_stack(timeline));
    let stretch = stretch.unwrap_or_else(|| Stretch::ending_at(timeline, timeline.len()));
    ensure!(stretch.to <= timeline.len(), "there is no move {}: the last is {}", stretch.to, timeline.len());
    Ok(stretch)
}

fn draw(mut maker: ClipMaker, level: Option<QualityLevel>) -> Result<Vec<u8>> {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty();
    let adapter =
        pollster::block_on(wgpu::Instance::new(descriptor.with_env()).request_adapter(&Default::default()));
    let adapter = adapter.ok().with_context(|| format!("no usable GPU was found: {NO_GPU_ADVICE}"))?;
    let required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let wanted = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    let (device, queue) = pollster::block_on(adapter.request_device(&wanted)).context("can't use the GPU")?;
    let is_software = adapter.get_info().device_type == wgpu::DeviceType::Cpu;
    let studio = Studio::new(&device, &queue, level, is_software);
    let bar = indicatif::ProgressBar::new(100);
    let mut work = || {
        while !maker.work(studio, Duration::from_millis(200))? {
            bar.set_position((100.0 * maker.progress()) as u64);
        }
        Ok(())
    };
    let outcome = crate::platform::contain_gpu_crash(&mut work).unwrap_or(Err(ClipNews::Failed));
    bar.finish_and_clear();
    outcome.map_err(in_words)?;
    Ok(maker.into_gif())
}

fn in_words(news: ClipNews) -> anyhow::Error {
    match news {
        ClipNews::TooLong(secs) => {
            anyhow!("those moves take {secs} s, and a clip can be at most {} s long", LONGEST.as_secs())
        }
        ClipNews::Empty => anyhow!("this replay has no move to make a clip of"),
        _ => anyhow!("the GPU failed while it drew the clip"),
    }
}
