use wasm_bindgen_futures::JsFuture;

use crate::fetch_error::{FETCH_TIMEOUT, FetchError};

/// The body of an HTTP GET of at most `limit` bytes, or `None` if the server has no such thing.
pub async fn fetch(url: String, limit: usize) -> Result<Option<Vec<u8>>, FetchError> {
    let (request, deadline) = (
        web_sys::RequestInit::new(),
        web_sys::AbortSignal::timeout_with_u32(FETCH_TIMEOUT.as_millis() as u32),
    );
    request.set_signal(Some(&deadline));
    // A static host or a CDN may let browsers keep a relay's head or a site's settings for hours.
    request.set_cache(web_sys::RequestCache::NoCache);
    let fault = |_| if deadline.aborted() { FetchError::TimedOut } else { FetchError::Failed };
    let asked = web_sys::window().ok_or(FetchError::Failed)?.fetch_with_str_and_init(&url, &request);
    let response: web_sys::Response = JsFuture::from(asked).await.map_err(fault)?.into();
    let promised =
        response.headers().get("content-length").ok().flatten().and_then(|it| it.parse::<u64>().ok());
    match response.status() {
        200..300 if promised > Some(limit as u64) => Err(FetchError::TooLarge),
        200..300 => {
            let body = JsFuture::from(response.array_buffer().map_err(fault)?).await.map_err(fault)?;
            let body = js_sys::Uint8Array::new(&body);
            (body.length() as usize <= limit).then(|| Some(body.to_vec())).ok_or(FetchError::TooLarge)
        }
        400..500 => Ok(None),
        status => Err(FetchError::HttpStatus(status)),
    }
}
