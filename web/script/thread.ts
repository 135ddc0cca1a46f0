/** A worker that runs the engine. Invariant: one that crashes or hangs is ended, and reported once. */

import type { FromWorker, ToWorker } from "../worker/messages";
import { asset, hasFirstEngine, packedAsset } from "./assets";
import { drawn } from "./dom";

/** A working engine gives a pulse every few milliseconds, so this much silence means that it is stuck. */
const WATCHDOG_SECONDS = 10;
const REFUSED = "The browser or the site's security policy refused the worker.";

/** Gives a worker that has been sent its engine. A classic one from a blob starts from `file://` and in a sandbox too. */
async function launch(isWhole: boolean): Promise<Launched> {
  const engine = isWhole ? "whole-engine" : "first-engine";
  const files = [asset(`${engine}.js`), packedAsset(`${engine}.wasm`), packedAsset("library/first.bin")] as const;
  const [script, wasm, snapshots] = await Promise.all(files);
  const address = URL.createObjectURL(new Blob([`${faultlineUnpacker};`, script], { type: "text/javascript" }));
  const worker = new Worker(address);
  worker.postMessage({ wasm, snapshots } satisfies ToWorker);
  const started = new Promise<void>((resolve, reject) => {
    worker.onerror = () => reject(new Error(REFUSED));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
      "failure" in data ? reject(new Error(data.failure)) : resolve();
  });
  started.catch(() => worker.terminate()).finally(() => URL.revokeObjectURL(address));
  return { worker, started };
}

/** The worker takes requests at once, and answers them once it has started. */
type Launched = { worker: Worker; started: Promise<void> };

let spare: Promise<Launched> | undefined;

/** Launches the first worker while the page itself is still loading. The thread that takes it reports any failure. */
export function warmUp() {
  spare = launch(!hasFirstEngine);
  return spare.catch(() => {});
}

export class Thread {
  /** Only the thread that the page opens with can have the first engine. */
  isWhole = !(spare && hasFirstEngine);
  private launched = spare ?? launch(true);
  private sent = 0;
  private watchdog: number | undefined;
  private hasEnded = false;

  constructor(
    private readonly respond: (response: Uint8Array) => void,
    private readonly failed: (cause: string) => void,
  ) {
    spare = undefined;
    this.launched
      .then(({ worker, started }) => started.then(() => this.listen(worker)))
      .catch((error) => this.fail(error.message));
  }

  /** Puts a worker with the whole engine in the place of this one, which works until then. It knows of no request. */
  async renew() {
    await drawn();
    const [whole, first] = await Promise.all([launch(true), this.launched]);
    await whole.started;
    if (this.hasEnded) {
      whole.worker.terminate();
      throw new Error("The thread has ended.");
    }
    first.worker.onmessage = null;
    first.worker.terminate();
    [this.launched, this.isWhole, this.sent] = [Promise.resolve(whole), true, 0];
    this.watch(false);
    this.listen(whole.worker);
  }

  post(request: Uint8Array) {
    this.withWorker((worker) => {
      this.sent += 1;
      worker.postMessage(request, [request.buffer]);
      if (this.watchdog === undefined) this.watch(true);
    });
  }

  end() {
    this.hasEnded = true;
    this.watch(false);
    this.withWorker((worker) => worker.terminate());
  }

  private listen(worker: Worker) {
    worker.onmessage = (event) => this.receive(event.data);
    worker.onerror = (event) => this.fail(event.message);
  }

  private withWorker(action: (worker: Worker) => void) {
    this.launched.then(
      ({ worker }) => action(worker),
      () => {},
    );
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
