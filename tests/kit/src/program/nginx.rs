use super::{Home, Program, admin_command, free_port, in_repository, wait_until};

/// Real nginx.
pub struct Nginx {
    _server: Program,
    folder: Home,
    /// Its own address, or the relay's watch link through it.
    pub link: String,
}

impl Nginx {
    /// `config` goes in the `http` block, with `listen 8080` for the port that it is given.
    pub fn with(config: &str) -> Self {
        let (folder, address) = (Home::new(), format!("127.0.0.1:{}", free_port()));
        let root = folder.path("").display().to_string();
        let config = config
            .replace("listen 8080", &format!("listen {address} backlog=4096"))
            .replace("/var/cache/wildstack", &format!("{root}cache"))
            .replace("access_log off", &format!("access_log {root}passed.log combined if=$upstream_status"));
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path {root}{it};"));
        // One process, so that killing it leaves nothing behind.
        let config = format!(
            "daemon off; master_process off; user root root; pid {root}pid; events {{}}
             http {{ access_log off; types {{ text/html html; text/javascript js; }} {} {config} }}",
            temporary.concat()
        );
        std::fs::write(folder.path("nginx.conf"), config).unwrap();
        let server = Program::start(
            admin_command("nginx").args(["-e", "stderr", "-c"]).arg(folder.path("nginx.conf")),
        );
        wait_until("nginx", || std::net::TcpStream::connect(&address).is_ok());
        Self { _server: server, folder, link: format!("http://{address}/") }
    }

    /// With a configuration that we ship, in front of the program that has printed `link`.
    pub fn in_front_of(link: &str, shipped: &str) -> Self {
        let [_, _, behind, query] = link.split('/').collect::<Vec<_>>()[..] else { panic!("{link}") };
        let config = std::fs::read_to_string(in_repository(&format!("deploy/{shipped}"))).unwrap();
        let mut nginx = Self::with(&config.replace("127.0.0.1:7747", behind));
        nginx.link.push_str(query);
        nginx
    }

    /// The paths of the requests that have reached the relay.
    pub fn passed_on(&self) -> Vec<String> {
        let log = std::fs::read_to_string(self.folder.path("passed.log")).unwrap();
        log.lines().filter_map(|line| Some(line.split(' ').nth(6)?.to_owned())).collect()
    }
}
