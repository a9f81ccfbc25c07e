use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};

/// What the browser says of an error.
pub fn describe(error: JsValue) -> String {
    let message = error.dyn_ref::<js_sys::Error>().map(|error| error.message().into());
    message.or_else(|| error.as_string()).unwrap_or_else(|| "the browser gave no reason".to_owned())
}

/// Has `handler` get each `event` of `target`, until what this gives is dropped.
pub fn listen<E: JsCast>(
    target: &web_sys::EventTarget,
    event: &'static str,
    mut handler: impl FnMut(E) + 'static,
) -> EventListener {
    EventListener::new(target, event, move |event| handler(event.clone().unchecked_into()))
}

/// What a path such as `navigator.mediaDevices` leads to from `object`, or `undefined`.
pub fn property(object: &JsValue, path: &str) -> JsValue {
    let step = |object: JsValue, name: &str| js_sys::Reflect::get(&object, &name.into()).unwrap_or_default();
    path.split('.').fold(object.clone(), step)
}

/// Calls a method that only some browsers have, at once, and gives what its promise comes to.
pub fn call_method(
    object: &JsValue,
    name: &str,
    arguments: &[JsValue],
) -> impl Future<Output = Result<JsValue, JsValue>> + use<> {
    let method = property(object, name).dyn_into::<js_sys::Function>();
    let called = method.and_then(|method| method.apply(object, &arguments.iter().collect()));
    let promised = called.map(|value| wasm_bindgen_futures::JsFuture::from(js_sys::Promise::resolve(&value)));
    async move { promised?.await }
}
