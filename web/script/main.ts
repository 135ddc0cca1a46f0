/** Starts the page. */

import load, { start } from "faultline-page";
import { asset } from "./assets";
import { warmUp } from "./thread";

async function main() {
  warmUp();
  await load({ module_or_path: await asset("page.wasm") });
  const root = document.getElementById("root") as HTMLElement;
  root.replaceChildren();
  start(root);
}

main().catch((error) => {
  document.getElementById("splash-text")?.replaceChildren(`Faultline could not start. ${error}`);
});
