//! What the table looks like.

use crate::support::{Backend, Browser, Home, Screen, take_the_gpu, wait_for, web};
use crate::window::SIZE;

#[test]
fn the_window_webgpu_and_webgl2_show_the_same_colors() {
    let _gpu = take_the_gpu();
    let (home, screen) = (Home::new(), Screen::new(SIZE));
    let server = home.start(&format!("serve --listen 127.0.0.1:0 {}", web()));
    let window = screen.open(&home, "solo --bots 3 --seed 5");
    window.wait_for_note("Your turn");
    for (backend, name) in [(Backend::WebGpu, "webgpu"), (Backend::WebGl2, "webgl2")] {
        let browser = Browser::new(backend);
        assert_eq!(browser.open(&format!("{}?solo=3&seed=5", server.line(0))), name);
        browser.find("Draw");
        let picture = wait_for("the same picture", || {
            Some(browser.picture()).filter(|it| it.difference(&screen.picture()) < 0.002)
        });
        assert_eq!(picture.color_in(browser.discards()), Some(wildstack_game::Color::Red));
        picture.keep(name);
    }
    screen.picture().keep("native");
}
