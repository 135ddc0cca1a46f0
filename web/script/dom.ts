/** Small acts on the document. */

import { loadScript } from "./assets";

declare global {
  /** Set by `markdown.ts`. */
  var faultlineMarkdown: ((element: HTMLElement, text: string) => void) | undefined;
}

let markdownScript: Promise<unknown> | undefined;

export function renderMarkdown(element: HTMLElement, text: string) {
  const render = () => globalThis.faultlineMarkdown?.(element, text);
  if (globalThis.faultlineMarkdown) return render();
  markdownScript ??= loadScript("markdown.js");
  markdownScript.then(render, () => element.replaceChildren(text));
}

/** Once the element has been drawn. Only its own pane moves, never the page of a site that embeds this one. */
export function scrollTo(id: string) {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    const pane = element?.closest(".scrolls");
    if (element && pane) reveal(element, pane);
  });
}

function reveal(element: Element, pane: Element) {
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  pane.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

/**
 * Once `parent` has been drawn again, puts the focus on a button with this label, or else on `parent`. A button that
 * stays, as a stepper's does, also brings the last marked part into view.
 */
export function focusButton(parent: HTMLElement, label: string) {
  requestAnimationFrame(() => {
    const buttons = [...parent.querySelectorAll("button")].filter((button) => button.textContent === label);
    if (!buttons.some((button) => button === document.activeElement))
      (buttons.length === 1 ? buttons[0] : parent)?.focus();
    const latest = [...parent.querySelectorAll("mark")].at(-1)?.closest("div");
    if (latest && buttons.length === 1) reveal(latest, parent);
  });
}

/** Settles after the next frame, or soon in a hidden page, which draws none. */
export function drawn() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 200);
  });
}

/** Unlike the Clipboard API, this also works over plain HTTP and in a frame that was given no permissions. */
export function copyText(field: HTMLInputElement): boolean {
  field.select();
  return document.execCommand("copy");
}
