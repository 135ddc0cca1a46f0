//! The page's TypeScript, as `script/index.ts` exports it, and the browser's JSON.
//!
//! Invariant: what can throw is declared so, and its error arrives as a sentence.

use js_sys::{JSON, Promise, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(raw_module = "faultline-script")]
extern "C" {
    #[wasm_bindgen(catch, js_name = assets)]
    async fn assets_or_throw(names: Vec<String>) -> Result<JsValue, JsValue>;
    pub fn compress(text: &str) -> String;
    #[wasm_bindgen(catch, js_name = expand)]
    fn expand_or_throw(packed: &str) -> Result<String, JsValue>;

    pub fn download(name: &str, contents: &JsValue);
    pub fn zip(files: JsValue) -> JsValue;
    #[wasm_bindgen(catch, js_name = exportedPage)]
    pub async fn exported_page(title: &str, link: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = connectHost)]
    pub fn connect_host(restore: JsValue);
    #[wasm_bindgen(js_name = reportToHost)]
    pub fn report_to_host(score: f64, state: &str) -> bool;
    #[wasm_bindgen(js_name = reportHeight)]
    pub fn report_height(page: &HtmlElement, ruler: &HtmlElement);
    #[wasm_bindgen(js_name = scormLearner)]
    pub fn scorm_learner() -> Option<String>;
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;

    #[wasm_bindgen(js_name = renderMarkdown)]
    pub fn render_markdown(element: &HtmlElement, text: &str);
    #[wasm_bindgen(js_name = watchMatrix)]
    pub fn watch_matrix(matrix: &HtmlElement, editor: &Editor, shown: JsValue);
    #[wasm_bindgen(js_name = keepOffline)]
    pub fn keep_offline(updated: JsValue);
    #[wasm_bindgen(js_name = scrollTo)]
    pub fn scroll_to(id: &str);
    #[wasm_bindgen(js_name = focusButton)]
    pub fn focus_button(parent: &HtmlElement, label: &str);
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(field: &HtmlElement) -> bool;

    pub type Thread;
    #[wasm_bindgen(constructor)]
    pub fn new(respond: JsValue, failed: JsValue) -> Thread;
    #[wasm_bindgen(method)]
    pub fn post(this: &Thread, request: Vec<u8>);
    #[wasm_bindgen(method)]
    pub fn end(this: &Thread);
    #[wasm_bindgen(method, getter, js_name = isWhole)]
    pub fn is_whole(this: &Thread) -> bool;
    #[wasm_bindgen(method)]
    pub fn renew(this: &Thread) -> Promise;

    #[derive(Clone)]
    pub type Editor;
    #[wasm_bindgen(constructor)]
    pub fn new(allows: JsValue, changed: JsValue, pointed: JsValue, type_at: JsValue) -> Editor;
    #[wasm_bindgen(method)]
    pub fn attach(this: &Editor, parent: &HtmlElement);
    #[wasm_bindgen(method)]
    pub fn destroy(this: &Editor);
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, file: &str, text: &str, is_read_only: bool, is_undoable: bool);
    #[wasm_bindgen(method)]
    pub fn mark(this: &Editor, layer: &str, marks: JsValue);
    #[wasm_bindgen(method)]
    pub fn reveal(this: &Editor, line: u32);
    #[wasm_bindgen(method, js_name = goTo)]
    pub fn go_to(this: &Editor, region: JsValue);
}

pub async fn assets(names: Vec<String>) -> Result<Vec<Vec<u8>>, String> {
    let files: js_sys::Array = assets_or_throw(names).await.map_err(message)?.unchecked_into();
    Ok(files.iter().map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec()).collect())
}

pub fn expand(packed: &str) -> Result<String, String> {
    expand_or_throw(packed).map_err(message)
}

pub fn message(error: JsValue) -> String {
    error.unchecked_into::<js_sys::Error>().message().into()
}

/// A function of one string for a script to call. It lives for as long as the script holds it.
pub fn text_callback(function: impl Fn(String) + 'static) -> JsValue {
    Closure::<dyn Fn(String)>::new(function).into_js_value()
}

pub fn promise(answer: impl Future<Output = Option<String>> + 'static) -> Promise {
    wasm_bindgen_futures::future_to_promise(async { Ok(answer.await.into()) })
}

pub fn to_value(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).expect("plain data can be converted")
}

pub fn to_json(value: &impl Serialize) -> String {
    JSON::stringify(&to_value(value)).expect("plain data can be written as JSON").into()
}

pub fn from_json<Value: DeserializeOwned>(json: &str) -> Result<Value, String> {
    let value = JSON::parse(json).ok().and_then(|value| serde_wasm_bindgen::from_value(value).ok());
    value.ok_or_else(|| "It is damaged, or was made by another version of Faultline.".to_owned())
}
