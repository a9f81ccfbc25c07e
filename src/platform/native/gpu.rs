//! What a desktop program does about a GPU that fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Result, bail};
use wgpu::Backend::{Dx12, Gl, Metal, Vulkan};

use super::system::NO_GPU_ADVICE;

pub const HAS_PLAIN_BUTTONS: bool = false;

/// In the order in which they are tried. `WGPU_BACKEND` narrows them down.
pub fn gpu_backends() -> Vec<wgpu::Backend> {
    let allowed = wgpu::Instance::enabled_backend_features() & wgpu::Backends::all().with_env();
    [Vulkan, Metal, Dx12, Gl].into_iter().filter(|&backend| allowed.contains(backend.into())).collect()
}

pub fn go_on_without_gpu(causes: &str) -> Result<bool> {
    bail!("no usable GPU was found: {NO_GPU_ADVICE} ({causes})")
}

/// wgpu panics at some of a driver's faults. Whatever `work` has used is fit only to be dropped then.
pub fn contain_gpu_crash<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}

pub fn on_gpu_error(device: &wgpu::Device, report: impl Fn(String) + Send + Sync + 'static) {
    device.on_uncaptured_error(Arc::new(move |error| report(error.to_string())));
}

pub fn adapter_name(info: wgpu::AdapterInfo, _: &wgpu::Device) -> String {
    format!("{} {} {}", info.name, info.driver, info.driver_info)
}
