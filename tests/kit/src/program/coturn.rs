use std::process::Command;

use super::{Home, Machine, Program, free_port, in_repository, wait_until};

/// Real coturn, with the configuration that we ship.
pub struct Coturn {
    _server: Program,
    _folder: Home,
    pub address: String,
}

impl Coturn {
    pub const SECRET: &str = "CHANGE-ME";

    pub fn start(ip: &str, machine: Option<&Machine>) -> Self {
        Self::with(ip, machine, "")
    }

    pub fn with(ip: &str, machine: Option<&Machine>, more_flags: &str) -> Self {
        let (folder, port) = (Home::new(), free_port());
        let mut command = Command::new("turnserver");
        command.args(["-c", &in_repository("deploy/turnserver.conf")]).current_dir(folder.path(""));
        let flags = format!("--listening-ip={ip} --relay-ip={ip} --listening-port={port} --relay-threads=1");
        command
            .args(flags.split(' ').chain(more_flags.split_whitespace()))
            .args("--no-tls --no-dtls --pidfile=pid --db=db --log-file=stdout".split(' '));
        let server = match machine {
            Some(machine) => machine.start(&command),
            None => Program::start(&mut command),
        };
        let is_listening = || {
            std::fs::read_to_string(format!("/proc/{}/net/udp", server.id()))
                .unwrap()
                .contains(&format!(":{port:04X} "))
        };
        wait_until("coturn", is_listening);
        Self { _server: server, _folder: folder, address: format!("{ip}:{port}") }
    }

    /// A fixed login, made as coturn's manual says and not by our own code.
    pub fn login() -> (&'static str, String) {
        let name = "2140000000:ana";
        let script = format!("printf {name} | openssl dgst -sha1 -hmac {} -binary | base64", Self::SECRET);
        (name, Program::start(Command::new("sh").args(["-c", &script])).line(0))
    }

    pub fn url(&self) -> String {
        let (name, password) = Self::login();
        format!("turn:{name}:{password}@{}", self.address)
    }
}
