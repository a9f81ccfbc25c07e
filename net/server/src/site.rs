use std::path::PathBuf;

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use tower::ServiceExt;
use tower_http::services::ServeDir;

/// The files of the web client.
#[derive(Clone, Debug)]
pub struct Site {
    /// A folder to serve them from. It may be empty for now, as while the client is being built.
    pub folder: Option<PathBuf>,
    /// Paths and contents that are built into the program, for when there is no such folder.
    pub embedded: &'static [(&'static str, &'static [u8])],
    /// The page to show when there are neither.
    pub missing_page: &'static str,
}

impl Site {
    pub(crate) async fn answer(self, request: Request) -> Response {
        let mut response = match self.folder.as_ref().filter(|folder| folder.join("index.html").is_file()) {
            Some(folder) => ServeDir::new(folder)
                .precompressed_br()
                .precompressed_gzip()
                .oneshot(request)
                .await
                .into_response(),
            None => self.answer_from_memory(&request),
        };
        // File names stay the same between releases, and a stale bundle would not fit a new loader.
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        response
    }

    fn answer_from_memory(&self, request: &Request) -> Response {
        let path = Some(request.uri().path().trim_start_matches('/'))
            .filter(|path| !path.is_empty())
            .unwrap_or("index.html");
        let accepted = request
            .headers()
            .get(header::ACCEPT_ENCODING)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default();
        let forms = [(".br", "br"), (".gz", "gzip"), ("", "identity")].into_iter();
        let mut acceptable =
            forms.filter(|(ending, encoding)| ending.is_empty() || accepted.contains(encoding));
        let found = acceptable.find_map(|(ending, encoding)| {
            let (_, bytes) =
                self.embedded.iter().find(|(name, _)| name.strip_suffix(ending) == Some(path))?;
            Some((*bytes, encoding))
        });
        match found {
            Some((bytes, encoding)) => {
                let kind = mime_guess::from_path(path).first_or_octet_stream();
                let tag = format!("\"{:08x}\"", crc32fast::hash(bytes));
                let validators = [(header::ETAG, tag.as_str()), (header::VARY, "accept-encoding")];
                let held = request.headers().get(header::IF_NONE_MATCH).and_then(|value| value.to_str().ok());
                if held.is_some_and(|held| held.contains(&tag)) {
                    return (StatusCode::NOT_MODIFIED, validators).into_response();
                }
                let encoding = (encoding != "identity").then_some([(header::CONTENT_ENCODING, encoding)]);
                (validators, encoding, [(header::CONTENT_TYPE, kind.as_ref())], bytes).into_response()
            }
            None if path == "index.html" => Html(self.missing_page).into_response(),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    }
}
