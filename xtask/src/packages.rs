//! System packages: installed through apt where there is one, and named for the user elsewhere.

use anyhow::{Result, bail};

use crate::process::{command, output, run};

#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Game,
    Web,
    Tests,
    Benchmarks,
    Windows,
    DesktopEntries,
}

struct Package {
    need: Need,
    /// A program whose presence makes the package needless.
    program: Option<&'static str>,
    apt: &'static str,
    /// Empty where that system doesn't need it.
    brew: &'static str,
    winget: &'static str,
}

const fn library(need: Need, apt: &'static str) -> Package {
    Package { need, program: None, apt, brew: "", winget: "" }
}

const fn tool(need: Need, program: &'static str, apt: &'static str) -> Package {
    Package { program: Some(program), ..library(need, apt) }
}

const PACKAGES: &[Package] = &[
    tool(Need::Game, "cc", "build-essential"),
    tool(Need::Game, "pkg-config", "pkg-config"),
    library(Need::Game, "libasound2-dev"),
    library(Need::Game, "libvulkan1"),
    library(Need::Game, "mesa-vulkan-drivers"),
    library(Need::Game, "libxkbcommon-x11-0"),
    library(Need::Game, "libxcursor1"),
    library(Need::Game, "libxi6"),
    library(Need::Game, "libx11-xcb1"),
    // zstd is C, and only LLVM compiles that to wasm.
    Package { winget: "LLVM.LLVM", ..tool(Need::Web, "clang", "clang") },
    Package { brew: "llvm", ..tool(Need::Web, "llvm-ar", "llvm") },
    Package { brew: "node", winget: "OpenJS.NodeJS.LTS", ..tool(Need::Tests, "npm", "npm") },
    Package { brew: "python", winget: "Python.Python.3.13", ..tool(Need::Tests, "python3", "python3") },
    library(Need::Tests, "python3-venv"),
    tool(Need::Tests, "chromium", "chromium"),
    tool(Need::Tests, "chromedriver", "chromium-driver"),
    tool(Need::Tests, "Xvfb", "xvfb"),
    tool(Need::Tests, "xdotool", "xdotool"),
    tool(Need::Tests, "ip", "iproute2"),
    tool(Need::Tests, "nginx", "nginx-light"),
    tool(Need::Tests, "turnserver", "coturn"),
    tool(Need::Tests, "nft", "nftables"),
    tool(Need::Tests, "openssl", "openssl"),
    tool(Need::Tests, "pulseaudio", "pulseaudio"),
    tool(Need::Tests, "parec", "pulseaudio-utils"),
    library(Need::Tests, "libasound2-plugins"),
    tool(Need::Tests, "firefox-esr", "firefox-esr"),
    tool(Need::Tests, "WebKitWebDriver", "webkit2gtk-driver"),
    library(Need::Tests, "fonts-noto-core"),
    library(Need::Tests, "fonts-noto-cjk"),
    library(Need::Tests, "fonts-noto-color-emoji"),
    library(Need::Tests, "libgl1"),
    library(Need::Tests, "libegl1"),
    library(Need::Tests, "libgl1-mesa-dri"),
    tool(Need::Benchmarks, "espeak-ng", "espeak-ng"),
    tool(Need::Windows, "x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64"),
    tool(Need::Windows, "wine", "wine"),
    library(Need::Windows, "wine64"),
    tool(Need::Windows, "wrestool", "icoutils"),
    tool(Need::DesktopEntries, "desktop-file-validate", "desktop-file-utils"),
];

/// Debian starts these packages' servers as it installs them, and the tests run their own.
const SERVICES: [(&str, &str); 2] = [("nginx-light", "nginx"), ("coturn", "coturn")];

impl Package {
    fn is_missing(&self, has_apt: bool) -> bool {
        match self.program {
            Some(program) => {
                which::which(program).is_err() && which::which(format!("/usr/sbin/{program}")).is_err()
            }
            None if has_apt => {
                let status = output(command("dpkg-query").args([
                    "--show",
                    "--showformat=${db:Status-Status}\n",
                    self.apt,
                ]));
                !status.is_some_and(|status| status.lines().any(|line| line == "installed"))
            }
            None => false,
        }
    }
}

pub fn install(needs: &[Need]) -> Result<()> {
    let has_apt = cfg!(target_os = "linux") && which::which("apt-get").is_ok();
    let missing =
        PACKAGES.iter().filter(|package| needs.contains(&package.need) && package.is_missing(has_apt));
    let names = |name: fn(&Package) -> &'static str| {
        missing.clone().map(name).filter(|name| !name.is_empty()).collect::<Vec<_>>()
    };
    match std::env::consts::OS {
        "macos" => ask_for(
            &names(|it| it.brew),
            "brew install",
            "; then put \"$(brew --prefix llvm)/bin\" on your PATH",
        ),
        "windows" => ask_for(&names(|it| it.winget), "winget install", "; then open a new terminal"),
        _ if has_apt => apt_install(&names(|it| it.apt)),
        _ => ask_for(&names(|it| it.apt), "your package manager, for its equivalents of Debian's", ""),
    }
}

fn ask_for(names: &[&str], installer: &str, afterwards: &str) -> Result<()> {
    if !names.is_empty() {
        bail!("packages are missing; run: {installer} {}{afterwards}", names.join(" "));
    }
    Ok(())
}

fn apt_install(names: &[&str]) -> Result<()> {
    if names.is_empty() {
        return Ok(());
    }
    let is_root = output(command("id").arg("-u")).as_deref() == Some("0");
    if !is_root && which::which("sudo").is_err() {
        return ask_for(names, "apt-get install", " (as root)");
    }
    eprintln!(
        "xtask: installing with apt-get{}: {}",
        if is_root { "" } else { ", through sudo" },
        names.join(" ")
    );
    let as_root = || command(if is_root { "env" } else { "sudo" });
    let apt = || {
        let mut apt = as_root();
        apt.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]);
        apt
    };
    // One broken source fails the update, though the install may not need that source.
    run(apt().arg("update")).unwrap_or_else(|error| eprintln!("xtask: {error}"));
    run(apt().args(["install", "--yes", "--no-install-recommends"]).args(names))?;
    for (_, service) in SERVICES.iter().filter(|(package, _)| names.contains(package)) {
        // Where this fails, there is no systemd to have started it.
        output(as_root().args(["systemctl", "disable", "--now", service]));
    }
    Ok(())
}
