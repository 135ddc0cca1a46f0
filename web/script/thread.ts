/** A worker that runs the engine. Invariant: one that crashes or hangs is ended, and reported once. */

import type { FromWorker, ToWorker } from "../worker/messages";
import { asset } from "./assets";

/** A working engine gives a pulse every few milliseconds, so this much silence means that it is stuck. */
const WATCHDOG_SECONDS = 10;

/** A classic worker from a blob starts from `file://` and in a sandboxed frame too. */
async function launch(): Promise<Worker> {
  const [script, wasm, snapshots] = await Promise.all([
    asset("worker.js"),
    asset("worker.wasm"),
    asset("library/first.bin"),
  ]);
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.postMessage({ wasm, snapshots } satisfies ToWorker);
  return new Promise<Worker>((resolve, reject) => {
    worker.onerror = () => reject(new Error("The browser or the site's security policy refused the worker."));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      "failure" in data ? reject(new Error(data.failure)) : resolve(worker);
  }).finally(() => URL.revokeObjectURL(address));
}

let spare: Promise<Worker> | undefined;

/** Starts the first worker while the page itself is still loading. */
export function warmUp() {
  spare = launch();
  // The thread that takes it reports the failure.
  spare.catch(() => {});
}

export class Thread {
  private readonly worker = spare ?? launch();
  private sent = 0;
  private watchdog: number | undefined;
  private hasEnded = false;

  constructor(
    private readonly respond: (response: Uint8Array) => void,
    private readonly failed: (cause: string) => void,
  ) {
    spare = undefined;
    this.worker.then(
      (worker) => {
        worker.onmessage = (event) => this.receive(event.data);
        worker.onerror = (event) => this.fail(event.message);
      },
      (error) => this.fail(error.message),
    );
  }

  post(request: Uint8Array) {
    this.whenReady((worker) => {
      this.sent += 1;
      worker.postMessage(request, [request.buffer]);
      if (this.watchdog === undefined) this.watch(true);
    });
  }

  end() {
    this.hasEnded = true;
    this.watch(false);
    this.whenReady((worker) => worker.terminate());
  }

  private whenReady(action: (worker: Worker) => void) {
    this.worker.then(action, () => {});
  }

  private receive(message: FromWorker) {
    if (this.hasEnded) return;
    if (message instanceof Uint8Array) this.respond(message);
    else if ("failure" in message) this.fail(message.failure);
    else this.watch(message.busy || message.received < this.sent);
  }

  private watch(expectsPulse: boolean) {
    clearTimeout(this.watchdog);
    const bark = () => this.fail(`It gave no answer for ${WATCHDOG_SECONDS} seconds.`);
    this.watchdog = expectsPulse ? setTimeout(bark, WATCHDOG_SECONDS * 1000) : undefined;
  }

  private fail(cause: string) {
    if (this.hasEnded) return;
    this.end();
    this.failed(cause);
  }
}
