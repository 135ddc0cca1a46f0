import { defineConfig } from "@playwright/test";

// `cargo xtask` sets these to the machine's own browsers, or leaves them empty for Playwright's.
const chromium = {
  launchOptions: { executablePath: process.env.CHROMIUM || undefined, args: ["--disable-quic"] },
};
const firefox = {
  browserName: "firefox" as const,
  // An unpatched Firefox is driven over WebDriver BiDi. Playwright is held at a version whose commands the ESR knows.
  ...(process.env.FIREFOX && { channel: "moz-firefox", launchOptions: { executablePath: process.env.FIREFOX } }),
};

export default defineConfig({
  outputDir: "../../target/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // These only bound a hang on a busy machine. No test asserts a time.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 30_000 },
  projects: [
    { name: "chromium", use: chromium },
    { name: "firefox", use: firefox, testMatch: "offline.spec.ts" },
  ],
});
