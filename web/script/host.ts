/** The site that embeds this page. Invariant: only the parent window and a SCORM system are told or believed. */

import { Scorm } from "./scorm";

const scorm = Scorm.open();
const prefix = Math.random().toString(36).slice(2);
let messages = 0;
let stopListening: AbortController | undefined;

export function isFramed() {
  return parent !== window;
}

function post(message: object): string {
  const id = `${prefix}-${messages++}`;
  if (isFramed()) parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}

export function scormLearner(): string | undefined {
  return scorm?.learner;
}

/** Calls `restore` with the state that the host keeps, if it keeps one. */
export function connectHost(restore: (state: string) => void) {
  if (scorm?.state) restore(scorm.state);
  stopListening?.abort();
  stopListening = new AbortController();
  const id = post({ subject: "SPLICE.getState" });
  const listen = ({ source, data }: MessageEvent) => {
    const isReply = source === parent && data?.subject === "SPLICE.getState.response" && data.message_id === id;
    if (isReply && typeof data.state?.faultline === "string") restore(data.state.faultline);
  };
  addEventListener("message", listen, { signal: stopListening.signal });
}

/** Gives false if a SCORM system could not hold the state. */
export function reportToHost(score: number, state: string): boolean {
  post({ subject: "SPLICE.reportScoreAndState", score, state: { faultline: state } });
  return scorm?.report(score, state) ?? true;
}

/** Keeps the host told of the height that the page would like. */
export function reportHeight(page: HTMLElement, ruler: HTMLElement) {
  let reported = 0;
  const observer = new ResizeObserver(() => {
    // The page stretches to fill its frame, so its own height says nothing, except where its panes are stacked.
    const wanted = ruler.getBoundingClientRect().top + scrollY + ruler.offsetHeight;
    const height = Math.ceil(ruler.offsetParent ? wanted : page.offsetHeight);
    if (height === reported || height === 0) return;
    reported = height;
    const message = { subject: "lti.frameResize", height };
    // Some hosts read only an object, and some only JSON text.
    parent.postMessage(message, "*");
    parent.postMessage(JSON.stringify(message), "*");
  });
  for (const element of [page, ruler, ruler.parentElement ?? page]) observer.observe(element);
}
