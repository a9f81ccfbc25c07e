//! Running programs, and waiting for what they say.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::built_program;

/// Only a hang takes this long, even on a busy machine. `WILDSTACK_PATIENCE=SECONDS` fails sooner.
fn patience() -> Duration {
    Duration::from_secs(std::env::var("WILDSTACK_PATIENCE").map_or(240, |secs| secs.parse().unwrap()))
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(start.elapsed() < patience(), "gave up waiting for {what}");
        std::thread::sleep(
            (start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(100)),
        );
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// For a program that can't be given port 0. It lies below the ports that the system hands out, so
/// no other test gets it meanwhile.
pub fn free_port() -> u16 {
    static NEXT: Mutex<u16> = Mutex::new(21_000);
    let mut next = NEXT.lock().unwrap();
    *next = (*next + 1..).find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap();
    *next
}

/// One person's data folder, which is also where their programs run.
pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `wildstack ARGUMENTS`, split as a shell would. It has no display unless it is given one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(built_program("wildstack"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command.env("WILDSTACK_DATA_DIR", self.0.path()).env("XDG_RUNTIME_DIR", self.0.path());
        command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn start(&self, arguments: &str) -> Program {
        Program::start(&mut self.command(arguments))
    }

    /// Signalling and the web client.
    pub fn serve(&self) -> Program {
        self.start(&format!("serve --listen 127.0.0.1:0 {}", super::web()))
    }

    /// Runs to the end, which must be a good one, and gives what was printed.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Vec<Value> {
        let mut program = self.start(arguments);
        assert_eq!(program.exit_code(), 0);
        program.json()
    }

    /// Runs to the end, which must be a failure, and gives its one line.
    #[track_caller]
    pub fn failure(&self, arguments: &str) -> String {
        self.start(arguments).failure()
    }

    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        let mut files: Vec<_> = shown.map(|entry| entry.path()).collect();
        files.sort();
        files
    }
}

type Lines = Arc<Mutex<Vec<String>>>;

/// A running program, which is killed when this is dropped.
pub struct Program {
    child: Child,
    name: String,
    stdout: Lines,
    stderr: Lines,
    readers: Vec<JoinHandle<()>>,
}

fn collect(pipe: impl Read + Send + 'static) -> (Lines, JoinHandle<()>) {
    let lines = Lines::default();
    let sink = lines.clone();
    let read = move || {
        BufReader::new(pipe).lines().map_while(Result::ok).for_each(|it| sink.lock().unwrap().push(it))
    };
    (lines, std::thread::spawn(read))
}

impl Program {
    pub fn start(command: &mut Command) -> Self {
        let name = format!("{:?} {:?}", command.get_program(), command.get_args().collect::<Vec<_>>());
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child =
            spawned.unwrap_or_else(|error| panic!("can't run {name}: {error}; try `cargo xtask setup`"));
        let ((stdout, one), (stderr, other)) =
            (collect(child.stdout.take().unwrap()), collect(child.stderr.take().unwrap()));
        Self { child, name, stdout, stderr, readers: vec![one, other] }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn send(&mut self, line: impl std::fmt::Display) {
        self.stdin().write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn stdin(&mut self) -> &mut impl Write {
        self.child.stdin.as_mut().unwrap()
    }

    #[track_caller]
    pub fn line(&self, index: usize) -> String {
        wait_for("a line on stdout", || self.stdout.lock().unwrap().get(index).cloned())
    }

    pub fn lines(&self) -> Vec<String> {
        self.stdout.lock().unwrap().clone()
    }

    pub fn json(&self) -> Vec<Value> {
        self.lines().iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn events(&self, name: &str) -> Vec<Value> {
        self.json().into_iter().filter(|line| line["event"] == name).collect()
    }

    #[track_caller]
    pub fn wait_for_event(&self, name: &str) -> Value {
        wait_for(name, || self.events(name).pop())
    }

    /// The last `view` line, once there is one.
    #[track_caller]
    pub fn view(&self) -> Value {
        wait_for("a view", || self.json().into_iter().rfind(|line| line.get("view").is_some()))
    }

    /// Makes the first legal move, if there is one, and waits for what comes of it.
    pub fn make_a_move(&mut self) -> bool {
        let before = self.stdout.lock().unwrap().len();
        let Some(action) = self.view()["legal"].get(0).cloned() else { return false };
        self.send(action);
        let is_answer = |line: &String| line.starts_with("{\"view") || line.starts_with("{\"refused");
        wait_until("an answer", || self.stdout.lock().unwrap()[before..].iter().any(is_answer));
        true
    }

    pub fn notes(&self) -> String {
        self.stderr.lock().unwrap().join("\n")
    }

    #[track_caller]
    pub fn wait_for_note(&self, text: &str) {
        wait_until(text, || self.notes().contains(text));
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Closes its stdin, and waits for it to end.
    #[track_caller]
    pub fn exit_code(&mut self) -> i32 {
        self.child.stdin = None;
        let status = wait_for("an exit", || self.child.try_wait().unwrap());
        self.readers.drain(..).for_each(|reader| reader.join().unwrap());
        status.code().expect("it was killed")
    }

    #[track_caller]
    pub fn failure(&mut self) -> String {
        assert_eq!(self.exit_code(), 1);
        assert_eq!(self.notes().lines().count(), 1);
        self.notes()
    }
}

/// `kill -9`.
impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
        if std::thread::panicking() {
            let last = |lines: &Lines| {
                lines.lock().ok().map(|lines| lines[lines.len().saturating_sub(6)..].join("\n"))
            };
            let [stdout, stderr] = [&self.stdout, &self.stderr].map(|lines| last(lines).unwrap_or_default());
            eprintln!("--- {}\n{stdout}\n{stderr}", self.name);
        } else {
            assert!(!self.notes().contains("panicked"), "{}: {}", self.name, self.notes());
        }
    }
}
