/// Nothing in a browser, where all tasks share the page's thread.
pub trait MaybeSend {}
impl<T> MaybeSend for T {}

pub fn spawn(task: impl Future<Output = ()> + MaybeSend + 'static) {
    wasm_bindgen_futures::spawn_local(task);
}

/// A page has one.
pub fn map_on_all_cores<T, R>(items: &[T], work: impl Fn(&T) -> R) -> Vec<R> {
    items.iter().map(work).collect()
}

/// The browser carries links and voice on threads of its own, so this is a task like any other.
pub fn spawn_busy(task: impl Future<Output = ()> + MaybeSend + 'static) {
    spawn(task);
}
