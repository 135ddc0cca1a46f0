/** Takes the README's picture. Run it with `cargo xtask screenshot`. */

import { join } from "node:path";
import { expect, test } from "./harness";

test.use({ viewport: { width: 1100, height: 720 }, deviceScaleFactor: 1.5 });

test("the README's screenshot", { tag: "@screenshot" }, async ({ app, page, site }) => {
  await app.open(`${site}#example=mid&theme=light`);
  await expect(app.suspects.first()).toHaveText(/^Line 8/);
  await expect(page.locator(".brief code").first()).toBeVisible();
  await page.screenshot({ path: join(import.meta.dirname, "../../docs/screenshot.png") });
});
