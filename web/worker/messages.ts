/** The envelopes between the page and its worker. The bytes inside are those of the `faultline-protocol` crate. */

/** A `Start` comes first, and the worker's first pulse says that it has started. */
export type ToWorker = Start | Uint8Array;
/** Both are compressed. */
export type Start = { wasm: Uint8Array; snapshots: Uint8Array };

export type FromWorker = Pulse | { failure: string } | Uint8Array;
/** Shows that the worker is alive, and how many requests it has taken. */
export type Pulse = { busy: boolean; received: number };
