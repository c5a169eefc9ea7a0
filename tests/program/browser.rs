//! Chromium without a window, driven over WebDriver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::tools;

pub(crate) const RIGHT: &str = "\u{e014}";
pub(crate) const LEFT: &str = "\u{e012}";
pub(crate) const PAGE_DOWN: &str = "\u{e00f}";
pub(crate) const PAGE_UP: &str = "\u{e00e}";
pub(crate) const ENTER: &str = "\u{e007}";
pub(crate) const ESCAPE: &str = "\u{e00c}";

pub(crate) struct Browser {
    driver: Child,
    agent: ureq::Agent,
    session: String,
}

impl Browser {
    pub(crate) fn start() -> Option<Self> {
        if !tools::has("chromedriver") {
            return None;
        }
        let mut driver =
            Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines
            .find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', "")));
        let agent =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into();
        let mut browser =
            Self { driver, agent, session: format!("http://127.0.0.1:{}/session", port.unwrap()) };
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                     --disable-background-networking --disable-component-update --disable-dev-shm-usage";
        let flags: Vec<&str> =
            flags.split_whitespace().chain(is_root().then_some("--no-sandbox")).collect();
        let options = json!({ "goog:chromeOptions": { "args": flags }, "goog:loggingPrefs": { "browser": "ALL" } });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": options } }));
        browser.session += &format!("/{}", session["sessionId"].as_str().unwrap());
        Some(browser)
    }

    fn post(&self, command: &str, body: Value) -> Value {
        let mut reply =
            self.agent.post(format!("{}{command}", self.session)).send(body.to_string()).unwrap();
        let text = reply.body_mut().with_config().limit(u64::MAX).read_to_string().unwrap();
        assert!(reply.status().is_success(), "{command}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }

    fn devtools(&self, cmd: &str, params: Value) -> Value {
        self.post("/goog/cdp/execute", json!({ "cmd": cmd, "params": params }))
    }

    pub(crate) fn open(&self, file: &Path, (width, height): (u32, u32)) {
        let screen = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < height });
        self.devtools("Emulation.setDeviceMetricsOverride", screen);
        self.post("/url", json!({ "url": format!("file://{}", file.display()) }));
    }

    /// It waits a moment first, so that the page has heard of a change of its address.
    pub(crate) fn evaluate(&self, expression: &str) -> Value {
        let script = format!("setTimeout(() => arguments[0]({expression}))");
        self.post("/execute/async", json!({ "script": script, "args": [] }))
    }

    /// What can be seen.
    pub(crate) fn text(&self) -> String {
        self.evaluate("document.body.innerText").as_str().unwrap().into()
    }

    pub(crate) fn press(&self, key: &str) {
        let actions = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keys", "actions": actions }] }),
        );
    }

    pub(crate) fn click(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let element = found.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{element}/click"), json!({}));
    }

    /// Both taps land on one spot, whatever has come to lie there.
    pub(crate) fn double_tap(&self, selector: &str) {
        let found = self.post("/element", json!({ "using": "css selector", "value": selector }));
        let to_it = json!({ "type": "pointerMove", "origin": found, "x": 0, "y": 0 });
        let [down, up] =
            ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
        let actions = [&to_it, &down, &up, &down, &up];
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "pointer", "id": "pointer", "actions": actions }] }),
        );
    }

    /// The command is `refresh`, `back` or `forward`.
    pub(crate) fn navigate(&self, command: &str) {
        self.post(&format!("/{command}"), json!({}));
    }

    pub(crate) fn print(&self) -> Vec<u8> {
        let pdf = self.devtools("Page.printToPDF", json!({ "preferCSSPageSize": true }));
        BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap()
    }

    /// A script's errors, and every attempt to fetch something.
    pub(crate) fn complaints(&self) -> Value {
        self.post("/se/log", json!({ "type": "browser" }))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.agent.delete(&self.session).call();
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}

/// Chromium refuses to start its sandbox then.
fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
