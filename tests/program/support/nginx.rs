use std::process::Command;

use super::{Home, Program, free_port, in_repository, wait_until};

/// Real nginx with the configuration that we ship, in front of a relay.
pub struct Nginx {
    _server: Program,
    folder: Home,
    /// The relay's watch link, through the cache.
    pub link: String,
}

impl Nginx {
    pub fn start(relay_link: &str) -> Self {
        let (folder, address) = (Home::new(), format!("127.0.0.1:{}", free_port()));
        let (root, relay) = (folder.path("").display().to_string(), relay_link.split('/').nth(2).unwrap());
        let shipped = std::fs::read_to_string(in_repository("deploy/nginx-relay.conf"))
            .unwrap()
            .replace("127.0.0.1:7747", relay)
            .replace("listen 8080", &format!("listen {address} backlog=4096"))
            .replace("/var/cache/wildstack", &format!("{root}cache"))
            .replace("access_log off", &format!("access_log {root}passed.log combined if=$upstream_status"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path {root}{it};"));
        // One process, so that killing it leaves nothing behind.
        let config = format!(
            "daemon off; master_process off; user root root; pid {root}pid; events {{ worker_connections 16000; }}
             http {{ access_log off; {} {shipped} }}",
            temporary.concat()
        );
        std::fs::write(folder.path("nginx.conf"), config).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        let server = Program::start(nginx.args(["-e", "stderr", "-c"]).arg(folder.path("nginx.conf")));
        wait_until("nginx", || std::net::TcpStream::connect(&address).is_ok());
        Self { _server: server, folder, link: relay_link.replace(relay, &address) }
    }

    /// The paths of the requests that have reached the relay.
    pub fn passed_on(&self) -> Vec<String> {
        let log = std::fs::read_to_string(self.folder.path("passed.log")).unwrap();
        log.lines().filter_map(|line| Some(line.split(' ').nth(6)?.to_owned())).collect()
    }
}
