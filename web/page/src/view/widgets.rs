//! Small parts that the whole page uses.
//!
//! Invariant: each takes its closures boxed and gives an erased view, so it is compiled, and downloaded, only once.

use std::sync::Arc;

use leptos::{ev, html, prelude::*};

use crate::reactive::handler;
use crate::script;

pub fn nothing() -> AnyView {
    ().into_any()
}

/// A view that is drawn again when what it reads changes.
pub fn dynamic(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

/// A view that is drawn when the condition becomes true, and left alone while it stays so.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    draw: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    fn erased(condition: Box<dyn Fn() -> bool + Send + Sync>, draw: Box<dyn Fn() -> AnyView + Send>) -> AnyView {
        let holds = Memo::new(move |_| condition());
        dynamic(move || if holds.get() { draw() } else { nothing() })
    }
    erased(Box::new(condition), Box::new(draw))
}

/// A list whose items each last for as long as their key is in it.
pub fn keyed(
    keys: impl Fn() -> Vec<u64> + Send + 'static,
    draw: impl Fn(u64) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(keys: Box<dyn Fn() -> Vec<u64> + Send>, draw: Arc<dyn Fn(u64) -> AnyView + Send + Sync>) -> AnyView {
        view! { <For each=keys key=|key| *key children=move |key| draw(key) /> }.into_any()
    }
    erased(Box::new(keys), Arc::new(draw))
}

pub fn all(views: impl IntoIterator<Item = AnyView>) -> AnyView {
    Vec::from_iter(views).into_any()
}

pub fn button(class: &'static str, label: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, label: String, action: Box<dyn Fn()>) -> AnyView {
        view! { <button type="button" class=class on:click=handler(move |_| action())>{label}</button> }.into_any()
    }
    erased(class, label.into(), Box::new(action))
}

/// A button that shows only the picture that its class gives it.
pub fn icon_button(class: &'static str, label: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, label: String, action: Box<dyn Fn()>) -> AnyView {
        let title = label.clone();
        view! { <button type="button" class=class aria-label=label title=title on:click=handler(move |_| action())></button> }
            .into_any()
    }
    erased(class, label.into(), Box::new(action))
}

pub fn checkbox(label: &'static str, is_checked: bool, set: impl Fn(bool) + 'static) -> AnyView {
    let set: Box<dyn Fn(bool)> = Box::new(set);
    let on_change = move |event: ev::Event| set(event_target_checked(&event));
    view! { <label class="check"><input type="checkbox" prop:checked=is_checked on:change=handler(on_change) />{label}</label> }
        .into_any()
}

/// `options` gives their labels and the place of the one that is chosen.
pub fn select(
    label: &'static str,
    options: impl Fn() -> (Vec<String>, usize) + Send + Sync + 'static,
    choose: impl Fn(usize) + 'static,
) -> AnyView {
    type Options = Box<dyn Fn() -> (Vec<String>, usize) + Send + Sync>;
    fn erased(label: &'static str, options: Options, choose: Box<dyn Fn(usize)>) -> AnyView {
        let options = Memo::new(move |_| options());
        let options = dynamic(move || {
            let (labels, chosen) = options.get();
            all(labels.into_iter().enumerate().map(|(place, label)| {
                let is_chosen = place == chosen;
                view! { <option value=place.to_string() prop:selected=is_chosen>{label}</option> }.into_any()
            }))
        });
        let on_change = move |event: ev::Event| choose(event_target_value(&event).parse().unwrap_or(0));
        view! { <label class="select">{span("", label)}<select aria-label=label on:change=handler(on_change)>{options}</select></label> }
            .into_any()
    }
    erased(label, Box::new(options), Box::new(choose))
}

/// One line of input, which is handed over and cleared when the user submits it.
pub fn prompt(label: &'static str, verb: &'static str, submit: impl Fn(String) + 'static) -> AnyView {
    fn erased(label: &'static str, verb: &'static str, submit: Box<dyn Fn(String)>) -> AnyView {
        let field = NodeRef::<html::Input>::new();
        let on_submit = move || {
            if let Some(field) = field.get_untracked().filter(|field| !field.value().trim().is_empty()) {
                let text = field.value();
                field.set_value("");
                submit(text);
            }
        };
        // A form would do this, but a sandboxed frame may not submit one.
        let on_submit = std::rc::Rc::new(on_submit);
        let on_enter = on_submit.clone();
        view! {
            <div class="prompt">
                <input
                    node_ref=field aria-label=label placeholder=label spellcheck="false" autocapitalize="off"
                    on:keydown=handler(move |event: ev::KeyboardEvent| if event.key() == "Enter" { on_enter() })
                />
                {button("", verb, move || on_submit())}
            </div>
        }
        .into_any()
    }
    erased(label, verb, Box::new(submit))
}

pub fn copy_field(label: &'static str, text: String) -> AnyView {
    let (field, copied) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let copy = move || {
        let is_copied = field.get_untracked().is_some_and(|field| script::copy_text(&field));
        copied.set(if is_copied { "Copied" } else { "Selected: now copy it" }.into());
    };
    view! {
        <div class="copy">
            <label>{span("", label)}<input node_ref=field readonly prop:value=text /></label>
            {button("", "Copy", copy)}
            {status("", dynamic(move || copied.get().into_any()))}
        </div>
    }
    .into_any()
}

/// Text in which code stands between backticks.
pub fn prose(text: &str) -> AnyView {
    let parts = text.split('`').enumerate();
    all(parts.map(|(index, part)| if index % 2 == 1 { code(part) } else { part.to_owned().into_any() }))
}

pub fn markdown(text: String) -> AnyView {
    let target = NodeRef::<html::Div>::new();
    target.on_load(move |element| script::render_markdown(&element, &text));
    view! { <div class="markdown" node_ref=target></div> }.into_any()
}

pub fn code(text: &str) -> AnyView {
    view! { <code>{text.to_owned()}</code> }.into_any()
}

/// Code in three parts, of which the middle one is marked.
pub fn marked([before, middle, after]: &[String; 3]) -> AnyView {
    let middle = (!middle.is_empty()).then(|| view! { <mark>{middle.clone()}</mark> }.into_any());
    view! { <code>{before.clone()} {all(middle)} {after.clone()}</code> }.into_any()
}

pub fn span(class: &'static str, text: &str) -> AnyView {
    view! { <span class=class>{text.to_owned()}</span> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{prose(text)}</p> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h3>{text.to_owned()}</h3> }.into_any()
}

pub fn group(class: &'static str, parts: impl Into<Vec<AnyView>>) -> AnyView {
    fn erased(class: &'static str, parts: Vec<AnyView>) -> AnyView {
        view! { <div class=class>{parts}</div> }.into_any()
    }
    erased(class, parts.into())
}

/// Parts that stay folded away until they are asked for.
pub fn details(summary: &'static str, parts: impl Into<Vec<AnyView>>) -> AnyView {
    fn erased(summary: &'static str, body: AnyView) -> AnyView {
        view! { <details><summary>{summary}</summary>{body}</details> }.into_any()
    }
    erased(summary, group("stack", parts))
}

/// Screen readers announce changes to what is in it.
pub fn status(class: &'static str, contents: AnyView) -> AnyView {
    view! { <div class=class role="status">{contents}</div> }.into_any()
}

/// A titled region of the page. Its body scrolls, by keyboard too.
pub fn pane(class: &'static str, label: &'static str, title: AnyView, body: AnyView) -> AnyView {
    view! {
        <section class=class aria-label=label>
            <h2>{title}</h2>
            <div class="scrolls" tabindex="0">{body}</div>
        </section>
    }
    .into_any()
}
