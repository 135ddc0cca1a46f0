/**
 * `<faultline-exercise>`, for a course's own pages.
 *
 * Invariant: the exercise runs in a frame, so neither side's styles or scripts reach the other.
 */

import { compress } from "./compression";

const application = new URL("index.html", (document.currentScript as HTMLScriptElement).src);
const FIRST_HEIGHT = 560;
const NEAR = "400px";

class FaultlineExercise extends HTMLElement {
  /** The student's work as last reported. Set it before the exercise loads to restore it. */
  declare state: unknown;
  private readonly frame = document.createElement("iframe");
  private readonly shadow = this.attachShadow({ mode: "open" });
  private readonly observer = new IntersectionObserver((entries) => this.approach(entries), { rootMargin: NEAR });
  private readonly listener = (event: MessageEvent) => this.receive(event);

  connectedCallback() {
    Object.assign(this.frame.style, {
      display: "block",
      boxSizing: "content-box",
      width: "calc(100% - 2px)",
      height: `${FIRST_HEIGHT}px`,
      border: "1px solid #8886",
      borderRadius: "8px",
    });
    this.frame.title = this.getAttribute("label") ?? "Haskell exercise";
    // An empty frame costs as much to lay out as a full one, so a box keeps its place until it is near.
    const placeholder = document.createElement("div");
    placeholder.style.height = `${FIRST_HEIGHT + 2}px`;
    this.shadow.replaceChildren(placeholder);
    this.observer.observe(placeholder);
    addEventListener("message", this.listener);
  }

  disconnectedCallback() {
    this.observer.disconnect();
    removeEventListener("message", this.listener);
  }

  private async approach(entries: IntersectionObserverEntry[]) {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    this.observer.disconnect();
    try {
      const fields = Object.entries({ ...(await this.content()), id: this.slotName() });
      const link = fields.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&");
      const theme = this.getAttribute("theme");
      if (this.hasAttribute("sandbox")) this.frame.sandbox.add("allow-scripts", "allow-downloads", "allow-popups");
      this.frame.src = `${application}#z=${compress(link)}${theme ? `&theme=${encodeURIComponent(theme)}` : ""}`;
      this.shadow.replaceChildren(this.frame);
    } catch (error) {
      this.shadow.replaceChildren(`This exercise could not be loaded. ${error}`);
    }
  }

  private async content(): Promise<Record<string, string>> {
    const example = this.getAttribute("example");
    if (example !== null) return { example };
    const source = this.getAttribute("src");
    const text = source === null ? dedent(this.textContent ?? "") : await fetchText(source);
    const tests = this.getAttribute("tests");
    return tests === null ? { text } : { module: text, tests: dedent(tests) };
  }

  /** Keeps this element's saved work apart from that of every other, even one with the same exercise. */
  private slotName() {
    const twins = [...document.querySelectorAll(this.localName)].filter((other) => other.isEqualNode(this));
    return `${location.pathname}#${this.id || twins.indexOf(this)}`;
  }

  private receive({ source, data }: MessageEvent) {
    if (!source || source !== this.frame.contentWindow) return;
    if (data?.subject === "lti.frameResize") {
      this.frame.style.height = `${Number(data.height)}px`;
    } else if (data?.subject === "SPLICE.reportScoreAndState") {
      this.state = data.state;
      const detail = { score: data.score, state: data.state };
      this.dispatchEvent(new CustomEvent("faultline-score", { detail, bubbles: true }));
    } else if (data?.subject === "SPLICE.getState" && this.state) {
      const reply = { subject: "SPLICE.getState.response", message_id: data.message_id, state: this.state };
      this.frame.contentWindow?.postMessage(reply, "*");
    }
  }
}

async function fetchText(address: string) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The site answered ${response.status} for ${address}.`);
  return response.text();
}

/** Takes off the indentation that the text has only because of the HTML around it. */
function dedent(text: string) {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `${lines.map((line) => line.slice(margin)).join("\n")}\n`;
}

if (!customElements.get("faultline-exercise")) customElements.define("faultline-exercise", FaultlineExercise);
