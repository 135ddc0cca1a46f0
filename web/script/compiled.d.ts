/** What wasm-bindgen generates for the page's crate. */
declare module "faultline-page" {
  export default function load(options: { module_or_path: Uint8Array }): Promise<WebAssembly.Exports>;
  export function function_table(): WebAssembly.Table;
  export function start(root: HTMLElement): void;
}
