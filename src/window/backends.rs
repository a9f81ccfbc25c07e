//! Which graphics backend to draw with, and when to give one up for the next.

use std::time::Duration;

use wgpu::Backend;

/// A driver that restarts, or a laptop that changes GPUs, causes fewer than this.
const FAULTS_TO_GIVE_UP: usize = 5;
const FAULTS_COUNT_FOR: Duration = Duration::from_secs(60);

/// One line that names a backend and its adapter.
pub fn describe(backend: Backend, adapter: &str) -> String {
    one_line(&format!("{}, {adapter}", name_of(backend)))
}

fn name_of(backend: Backend) -> &'static str {
    match backend {
        Backend::Vulkan => "Vulkan",
        Backend::Metal => "Metal",
        Backend::Dx12 => "DirectX 12",
        Backend::Gl if cfg!(target_arch = "wasm32") => "WebGL2",
        Backend::Gl => "OpenGL",
        Backend::BrowserWebGpu => "WebGPU",
        Backend::Noop => "none",
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub struct Backends {
    /// The best first.
    all: Vec<Backend>,
    /// Why each of the first so many was given up.
    causes: Vec<String>,
    /// When the current one has failed lately.
    faults: Vec<Duration>,
}

impl Backends {
    pub fn new(all: Vec<Backend>) -> Self {
        Self { all, causes: Vec::new(), faults: Vec::new() }
    }

    /// None once all have been given up.
    pub fn current(&self) -> Option<Backend> {
        self.all.get(self.causes.len()).copied()
    }

    pub fn is_at_the_last(&self) -> bool {
        self.causes.len() + 1 >= self.all.len()
    }

    pub fn causes(&self) -> String {
        if self.all.is_empty() { "no backend is allowed".to_owned() } else { self.causes.join("; ") }
    }

    pub fn give_up(&mut self, cause: &str) {
        let Some(backend) = self.current() else { return };
        let cause = format!("{}: {}", name_of(backend), one_line(cause));
        tracing::warn!("giving up {cause}");
        self.causes.push(cause);
        self.faults.clear();
    }

    /// For a backend that has worked. It is given up only if it keeps failing.
    pub fn note_fault(&mut self, cause: &str, now: Duration) {
        self.faults.retain(|&time| now < time + FAULTS_COUNT_FOR);
        self.faults.push(now);
        if self.faults.len() >= FAULTS_TO_GIVE_UP {
            self.give_up(cause);
        }
    }

    pub fn start_over(&mut self) {
        self.causes.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backend_is_given_up_for_a_run_of_faults_but_not_for_rare_ones() {
        let after_faults = |count: u64, secs_apart: u64| {
            let mut backends = Backends::new(vec![Backend::Vulkan, Backend::Gl]);
            (0..count).for_each(|index| backends.note_fault("lost", Duration::from_secs(index * secs_apart)));
            backends.current()
        };
        assert_eq!([after_faults(100, 20), after_faults(4, 1)], [Some(Backend::Vulkan); 2]);
        assert_eq!([after_faults(5, 1), after_faults(9, 1)], [Some(Backend::Gl); 2]);
        assert_eq!(after_faults(10, 1), None);
    }
}
