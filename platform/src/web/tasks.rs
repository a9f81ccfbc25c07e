/// Nothing in a browser, where all tasks share the page's thread.
pub trait MaybeSend {}
impl<T> MaybeSend for T {}

pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// The browser carries links and voice on threads of its own, so this is a task like any other.
pub fn spawn_busy(task: impl Future<Output = ()> + MaybeSend + 'static) {
    spawn(task);
}
