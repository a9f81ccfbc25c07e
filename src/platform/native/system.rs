//! What the desktop offers and prefers.

use wildstack_session::Store;
use wildstack_ui::Fault;

pub const NO_GPU_ADVICE: &str =
    "install or update the graphics driver (Vulkan, Metal, DirectX 12 or OpenGL ES 3), or play in a browser";

/// Shows a table's public view in a window of its own.
pub fn open_second_window(watch_link: &str, store: &Store) -> Result<(), Fault> {
    let start = |program| {
        let language = wildstack_ui::wording::language().tag;
        let arguments = ["watch", watch_link, "--data-dir", &store.place(), "--lang", language];
        std::process::Command::new(program).args(arguments).spawn()
    };
    let mut child = std::env::current_exe().and_then(start).map_err(|error| Fault::Io((&error).into()))?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

/// No library asks all three systems, so each is asked through its own tool.
pub fn prefers_reduced_motion() -> bool {
    static IS_REDUCED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
        let (program, arguments, reduced): (_, &[_], _) = match std::env::consts::OS {
            "macos" => ("defaults", &["read", "com.apple.universalaccess", "reduceMotion"], "1"),
            "windows" => {
                ("reg", &["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"], "0")
            }
            _ => ("gsettings", &["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
        };
        let mut question = std::process::Command::new(program);
        #[cfg(windows)]
        super::console::open_no_console(&mut question);
        let answer = question.args(arguments).output();
        answer.is_ok_and(|answer| String::from_utf8_lossy(&answer.stdout).trim_end().ends_with(reduced))
    });
    *IS_REDUCED
}

/// Only a phone's browser has a share sheet.
pub fn sharer() -> Option<fn(&str)> {
    None
}

/// For a bug report.
pub fn device() -> String {
    format!("{} {}", std::env::consts::OS, std::env::consts::ARCH)
}
