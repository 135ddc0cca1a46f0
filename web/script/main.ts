/** Starts the page. Invariant: the downloads and the worker are under way before the editor's code is run. */

import { asset } from "./assets";
import { shareWithLatePart } from "./late";
import { warmUp } from "./thread";

async function main() {
  const program = asset("page.wasm");
  await Promise.race([warmUp(), program]);
  const { default: load, start, function_table } = await import("faultline-page");
  shareWithLatePart(await load({ module_or_path: await program }), function_table());
  const root = document.getElementById("root") as HTMLElement;
  root.replaceChildren();
  start(root);
}

main().catch((error) => {
  document.getElementById("splash-text")?.replaceChildren(`Faultline could not start. ${error}`);
});
