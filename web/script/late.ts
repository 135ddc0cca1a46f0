/** The part of the page's program that is not in the first download. It shares the rest's memory and functions. */

import { asset } from "./assets";

type Shared = WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
let shared: Shared;

export function shareWithLatePart(exports: WebAssembly.Exports, functions: WebAssembly.Table) {
  shared = { ...exports, __indirect_function_table: functions };
}

/** What `#[wasm_split(views)]` calls. It stands in for the splitter's own loader, which can only fetch. */
export async function __wasm_split_load_views(callback: number, data: number) {
  const loading = asset("views.wasm").then((bytes) => WebAssembly.instantiate(bytes, { __wasm_split: shared }));
  const isLoaded = await loading.then(Boolean, () => false);
  shared.__indirect_function_table.get(callback)(data, isLoaded);
}
