/** A SCORM 1.2 session with the learning system that launched this page. */

interface Api {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** The size of `cmi.suspend_data`. */
const STATE_LIMIT = 4096;
/** A commit is a request to the system's server, often a blocking one, so it waits for a pause in typing. */
const COMMIT_DELAY_MILLISECONDS = 2000;

/** The standard puts the API in an ancestor of the page, or of the window that opened it. */
function findApi(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const api = (frame as { API?: Api }).API;
      if (api?.LMSInitialize) return api;
    } catch {
      // A frame of another origin cannot be read, but one above it may be ours.
    }
  }
}

export class Scorm {
  private commit: number | undefined;

  static open(): Scorm | undefined {
    const api = findApi(window) ?? findApi(top?.opener);
    return api && String(api.LMSInitialize("")) === "true" ? new Scorm(api) : undefined;
  }

  private constructor(private readonly api: Api) {
    addEventListener("pagehide", () => {
      clearTimeout(this.commit);
      // Without this the system may start the next visit afresh.
      api.LMSSetValue("cmi.core.exit", "suspend");
      api.LMSCommit("");
      api.LMSFinish("");
    });
  }

  get learner() {
    return this.api.LMSGetValue("cmi.core.student_id");
  }

  get state() {
    return this.api.LMSGetValue("cmi.suspend_data");
  }

  /** Gives whether the system could hold the state. */
  report(score: number, state: string): boolean {
    const { api } = this;
    api.LMSSetValue("cmi.core.score.min", "0");
    api.LMSSetValue("cmi.core.score.max", "100");
    api.LMSSetValue("cmi.core.score.raw", String(Math.round(score * 10_000) / 100));
    api.LMSSetValue("cmi.core.lesson_status", score === 1 ? "passed" : "incomplete");
    const isHeld = state.length <= STATE_LIMIT && String(api.LMSSetValue("cmi.suspend_data", state)) === "true";
    clearTimeout(this.commit);
    this.commit = setTimeout(() => api.LMSCommit(""), COMMIT_DELAY_MILLISECONDS);
    return isHeld;
  }
}
