/** Coursework of several files, in and out. */

import { strFromU8, unzipSync } from "fflate";
import { expect, link, test } from "./harness";

const SPEC = `import Test.Hspec
import Shapes

main :: IO ()
main = hspec $ describe "area" $ do
  it "of nothing" $ area 0 \`shouldBe\` 0
  it "of three" $ area 3 \`shouldBe\` 9
`;
const SHAPES = "module Shapes where\nimport Arithmetic\narea :: Int -> Int\narea side = square side\n";
const ARITHMETIC = "module Arithmetic where\r\nsquare :: Int -> Int\r\nsquare 0 = 0\r\nsquare n = n + n\r\n";

const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });

test("opened files become tabs, suspects name their file, and the files download", async ({ app, page, site }) => {
  await app.open(site);
  await app.button("More").click();
  await page
    .getByLabel("Open files…")
    .setInputFiles([
      file("Arithmetic.hs", Buffer.from(`\ufeff${ARITHMETIC}`, "utf16le")),
      file("Shapes.hs", Buffer.from(SHAPES)),
      file("Spec.hs", Buffer.from(SPEC)),
    ]);
  await expect(app.failing).toContainText("of three");
  await expect(app.editor).toContainText("module Shapes");

  await app.suspects.first().getByRole("button", { name: "Line 4 of Arithmetic.hs" }).click();
  await app.retype(4, 3, "* n");
  await expect(app.header).toContainText("All 2 tests pass");

  const files = unzipSync((await app.download(() => app.more("Download files"))).bytes);
  expect(Object.keys(files)).toEqual(["Shapes.hs", "Arithmetic.hs", "Spec.hs"]);
  expect(strFromU8(files["Arithmetic.hs"] as Uint8Array)).toContain("square n = n * n\n");
});

test("a dropped file opens and can be undone, and one of another kind is refused", async ({ app, page, site }) => {
  const drop = async (name: string) => {
    const dataTransfer = await page.evaluateHandle((name) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["answer = 42\n"], name));
      return transfer;
    }, name);
    await app.editor.dispatchEvent("drop", { dataTransfer });
  };
  await app.open(site);
  await drop("photo.png");
  await expect(page.getByText("photo.png was not opened")).toBeVisible();
  await drop("Answer.hs");
  await expect(app.editor).toHaveText("answer = 42");
  await app.button("Undo").click();
  await expect(app.editor).toContainText("mid x y z");
});

test("a test module can be pasted into the box", async ({ app, site }) => {
  await app.open(site + link({ module: "module Shapes where\narea :: Int -> Int\narea side = side + side\n" }));
  await app.addTests(SPEC);
  await expect(app.button("Tests.hs")).toBeVisible();
  await expect(app.failing).toContainText("of three");
});
