/**
 * An exercise's brief and hints. It is a script of its own, loaded when one is first shown.
 *
 * Invariant: markup in them comes out as text, and nothing is fetched.
 */

import { micromark } from "micromark";

globalThis.faultlineMarkdown = (element, text) => {
  // micromark escapes HTML and drops links that would run a script. Without images, `![a](b)` is a link.
  element.innerHTML = micromark(text, { extensions: [{ disable: { null: ["labelStartImage"] } }] });
  for (const link of element.querySelectorAll("a")) {
    link.target = "_blank";
    link.rel = "noopener noreferrer";
  }
  // Whatever level the author chose, these are parts of one section of the page.
  for (const heading of element.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
    const replacement = document.createElement("h3");
    replacement.append(...heading.childNodes);
    heading.replaceWith(replacement);
  }
};
