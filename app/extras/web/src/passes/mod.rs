//! How the host's page and the projector are let in, with no lasting secret in any address.
//!
//! A page is opened by a link that works once and for a few minutes, and swaps that for a pass. A
//! pass ends when it is not used, when the host's key changes, and when a long gap ends the lesson.

mod host_link;
mod register;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::post;
use axum::{Extension, Router};
pub use host_link::{HostLinkError, host_links, opening_page};
use lobby::protocol::GuardedPage;
use lobby::{Code, HostFiles, Token};
use middleware::Clock;
use register::Register;
use serde::Deserialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::failure::Failure;
use crate::headers;
use crate::hub::HubHandle;
use crate::json::json_response;
use crate::limits::{AddressLimit, Permit};

const LINK_LIFETIME: Duration = Duration::from_secs(5 * 60);

/// How long a pass outlasts its last use, and a page that has said that it is going. A reload is
/// back sooner than that.
const UNUSED_LIFETIME: Duration = Duration::from_secs(60 * 60);
const LEAVING_LIFETIME: Duration = Duration::from_secs(15);

/// The wrong secrets that one address may try at once, and how often it may try another.
const WRONG_KEYS: u32 = 10;
const WRONG_KEY_REFILL: Duration = Duration::from_secs(6);

/// Who has made a request.
#[derive(Debug)]
pub(crate) enum Bearer {
    /// A program that has read `host.key`.
    Key,
    /// The host's page, and the hash of its pass.
    HostPage(String),
    Screen,
}

pub(crate) struct Passes {
    hub: HubHandle,
    files: HostFiles,
    register: Mutex<Register>,
    wrong_keys: AddressLimit,
}

#[derive(Deserialize)]
struct Opening {
    link: String,
}

impl Passes {
    /// Makes a key if the lobby has none yet.
    pub(crate) fn open(
        hub: HubHandle,
        files: HostFiles,
        clock: impl Clock + 'static,
    ) -> Result<Arc<Passes>, middleware::Error> {
        if files.key()?.is_none() {
            files.renew_key()?;
        }
        if let Some(warning) = files.key_warning() {
            tracing::warn!("{warning}");
        }
        let register = Mutex::new(Register::open(files.clone(), clock)?);
        let wrong_keys = AddressLimit::new(WRONG_KEYS, WRONG_KEY_REFILL);
        Ok(Arc::new(Passes { hub, files, register, wrong_keys }))
    }

    pub(crate) fn routes(self: Arc<Passes>) -> Router {
        let open = |page| {
            post(
                async move |State(passes): State<Arc<Passes>>,
                            Extension(permit): Extension<Arc<Permit>>,
                            headers: HeaderMap,
                            body: String| {
                    let opened = passes.swap_link(page, &body).await;
                    opened.map_err(|failure| passes.count(failure, &permit, &headers))
                },
            )
        };
        Router::new()
            .route("/host/pass", open(GuardedPage::Host))
            .route("/screen/pass", open(GuardedPage::Screen))
            .with_state(self)
    }

    /// Whose secret is in `Authorization`, if anyone's.
    pub(crate) async fn bearer(&self, headers: &HeaderMap) -> Result<Option<Bearer>, Failure> {
        let Some(given) = headers::bearer(headers) else { return Ok(None) };
        if given.matches(&self.key()?) {
            return Ok(Some(Bearer::Key));
        }
        let salt = self.salt().await?;
        let [host, screen] =
            [GuardedPage::Host, GuardedPage::Screen].map(|page| hash_of_pass(&salt, page, &given));
        let mut register = self.register();
        let (hash, bearer) = if register.holds(&host) {
            (host.clone(), Bearer::HostPage(host))
        } else if register.holds(&screen) {
            (screen, Bearer::Screen)
        } else {
            return Ok(None);
        };
        register.set(hash, UNUSED_LIFETIME);
        Ok(Some(bearer))
    }

    /// Counts a wrong secret against its address. A right one is never held back, so no pupil can
    /// lock the host out.
    pub(crate) fn count(&self, failure: Failure, permit: &Permit, headers: &HeaderMap) -> Failure {
        let is_wrong =
            matches!(failure, Failure::WrongKey | Failure::DeadHostLink | Failure::DeadScreenLink);
        let address = headers::client_address(permit.address(), headers);
        if is_wrong && !self.wrong_keys.spend(address, Instant::now()) {
            return Failure::TooManyWrongKeys;
        }
        failure
    }

    /// What follows the `#` in a fresh link. The projector's is short, since it may have to be typed.
    pub(crate) async fn new_link(&self, page: GuardedPage) -> Result<String, Failure> {
        if page == GuardedPage::Host {
            return Ok(host_link::make(&self.key()?, self.register().clock().now()));
        }
        let (code, salt) = (Code::random(), self.salt().await?);
        self.register().set(digest(&[&salt, "screen link", &code.plain()]), LINK_LIFETIME);
        Ok(code.reveal().to_owned())
    }

    /// A page is given only another pass, and never the key.
    pub(crate) async fn renew_key(&self, asker: &Bearer) -> Result<Response, Failure> {
        let key = self.files.renew_key().map_err(Failure::internal)?;
        match asker {
            Bearer::Key => Ok(json_response(&json!({ "key": key.reveal() }))),
            _ => Ok(self.new_pass(&self.salt().await?, GuardedPage::Host)),
        }
    }

    pub(crate) fn leave(&self, asker: Bearer) {
        if let Bearer::HostPage(hash) = asker {
            self.register().set(hash, LEAVING_LIFETIME);
        }
    }

    async fn swap_link(&self, page: GuardedPage, body: &str) -> Result<Response, Failure> {
        let Opening { link } = serde_json::from_str(body).map_err(|_| Failure::NotUnderstood)?;
        let (key, salt) = (self.key()?, self.salt().await?);
        let mut register = self.register();
        match page {
            GuardedPage::Host => {
                let used = digest(&["used link", &link]);
                if register.holds(&used) || !host_link::is_good(&link, &key, register.clock().now())
                {
                    return Err(Failure::DeadHostLink);
                }
                register.set(used, UNUSED_LIFETIME);
            }
            GuardedPage::Screen => {
                let unused = digest(&[&salt, "screen link", &Code::from(link).plain()]);
                if !register.holds(&unused) {
                    return Err(Failure::DeadScreenLink);
                }
                register.set(unused, Duration::ZERO);
            }
        }
        drop(register);
        Ok(self.new_pass(&salt, page))
    }

    fn new_pass(&self, salt: &str, page: GuardedPage) -> Response {
        let pass = Token::random();
        self.register().set(hash_of_pass(salt, page, &pass), UNUSED_LIFETIME);
        json_response(&json!({ "pass": pass.reveal() }))
    }

    /// Every pass is hashed with this, so they all end when it changes.
    async fn salt(&self) -> Result<String, Failure> {
        let gap = self.hub.read(|view| view.last_long_gap()).await?;
        Ok(format!("{} {gap}", self.key()?.reveal()))
    }

    /// The file is read each time, so that a key renewed by `tictactoe host` holds at once.
    fn key(&self) -> Result<Token, Failure> {
        self.files.key().ok().flatten().ok_or(Failure::WrongKey)
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.register.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn hash_of_pass(salt: &str, page: GuardedPage, pass: &Token) -> String {
    digest(&[salt, if page == GuardedPage::Host { "host" } else { "screen" }, pass.reveal()])
}

/// Half of a SHA-256, which nobody can extend to sign a longer text.
fn digest(parts: &[&str]) -> String {
    format!("{:.32x}", Sha256::digest(parts.join("\n")))
}
