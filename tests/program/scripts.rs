//! Text in the system's fonts. `render/text/tests/` has the native shaping.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, Program, take_the_gpu, wait_until, web};

/// Of 🟪 in Noto Color Emoji.
const PURPLE: [u8; 3] = [0xab, 0x47, 0xbc];

#[test]
fn a_page_draws_names_in_every_script_and_knows_where_their_rows_may_end() {
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    let host = home.start(&format!("host --headless --players 6 --listen 127.0.0.1:0 {}", web()));
    // Whoever comes first, and so heads the list, has a square.
    let names = ["🟪 李明 민수", "🟪 محمد שרה", "🟪 नमस्ते สมชาย", "🟪 🦊"];
    let guest = |name| {
        let home = Home::new();
        (Program::start(home.command(&format!("join {} --json", host.line(0))).args(["--name", name])), home)
    };
    let _guests = names.map(guest);
    browser.open(&format!("{}&name=Zoe&quality=low", host.line(0)));
    names.iter().for_each(|name| _ = browser.read(name));
    wait_until("emoji in their own color", || {
        let picture = browser.picture();
        picture.keep("every script");
        picture.0.pixels().filter(|it| (0..3).all(|part| it[part].abs_diff(PURPLE[part]) < 6)).count() > 100
    });

    let run = |script: &str| -> Value {
        browser.drive(async |driver| {
            Ok(driver.execute(format!("return {script}"), Vec::new()).await?.json().clone())
        })
    };
    assert_eq!(run("[...document.fonts].map((font) => font.status)"), json!(["loaded"]));
    let width = |text: &str| run(&format!("lettering.measure('{text}')")).as_f64().unwrap();
    assert!((width("\u{2068}李明\u{2069}") - width("李明")).abs() < 0.1);
    for broken in ["今日|は|晴れ。|「明日」|も", "สวัสดี|เพื่อน", "카드를 |뽑으세요", "it's |1:05, |محمد!"]
    {
        let script = format!("lettering.breakUp({}).replaceAll('\\n', '|')", json!(broken.replace('|', "")));
        assert_eq!(run(&script), broken);
    }
}

#[test]
fn doctor_names_the_fonts_to_install() {
    let home = Home::new();
    let only_emoji = home.path("fonts.conf");
    let folder = home.path("fonts");
    std::fs::create_dir(&folder).unwrap();
    std::os::unix::fs::symlink("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf", folder.join("emoji.ttf"))
        .unwrap();
    std::fs::write(&only_emoji, format!("<fontconfig><dir>{}</dir></fontconfig>", folder.display())).unwrap();
    let mut doctor = Program::start(home.command("doctor").env("FONTCONFIG_FILE", only_emoji));
    assert_eq!(doctor.exit_code(), 0);
    let line = doctor.lines().into_iter().find(|line| line.starts_with("fonts")).unwrap();
    assert!(line.contains("warning") && !line.contains("Emoji"), "{line}");
    assert!(line.contains("none for Thai, so install Noto Sans Thai (Debian's fonts-noto-core)"), "{line}");
}
