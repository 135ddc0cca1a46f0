/** The worker's event loop. Invariant: it never goes much over one slice without hearing the page. */

import load, { Analyst } from "faultline-worker";
import type {} from "../script/unpack";
import type { FromWorker, ToWorker } from "./messages";

const SLICE_MILLISECONDS = 10;

let analyst: Analyst;
let received = 0;
let sliceIsDue = false;
// Unlike a timer, a message is neither delayed nor throttled in a background tab.
const wakeUp = new MessageChannel();

function send(message: FromWorker | undefined) {
  if (message !== undefined) postMessage(message);
}

function pulse() {
  const busy = analyst.is_busy();
  send({ busy, received });
  if (busy && !sliceIsDue) {
    sliceIsDue = true;
    wakeUp.port2.postMessage(null);
  }
}

async function receive(message: ToWorker) {
  if (message instanceof Uint8Array) {
    received += 1;
    send(analyst.receive(message));
  } else {
    const unpack = faultlineUnpacker();
    const loading = load({ module_or_path: await unpack(message.wasm) });
    const [snapshots] = await Promise.all([unpack(message.snapshots), loading]);
    analyst = new Analyst(snapshots);
  }
  pulse();
}

async function work() {
  sliceIsDue = false;
  const end = performance.now() + SLICE_MILLISECONDS;
  while (analyst.is_busy() && performance.now() < end) send(analyst.advance());
  pulse();
}

const fail = (error: unknown) => send({ failure: String(error) });
// Requests that come while the engine is loading wait their turn.
let queue = Promise.resolve();
self.onmessage = (event: MessageEvent<ToWorker>) => {
  queue = queue.then(() => receive(event.data)).catch(fail);
};
wakeUp.port1.onmessage = () => work().catch(fail);
