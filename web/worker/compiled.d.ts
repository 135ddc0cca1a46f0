/** What wasm-bindgen generates for `src/lib.rs`. */
declare module "faultline-worker" {
  export default function load(options: { module_or_path: Uint8Array }): Promise<unknown>;
  export class Analyst {
    constructor(firstSnapshots: Uint8Array);
    receive(request: Uint8Array): Uint8Array | undefined;
    advance(): Uint8Array | undefined;
    is_busy(): boolean;
  }
}
