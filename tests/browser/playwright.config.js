import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.FACEDOWN_TEST_PORT ?? 8471;
const site = process.env.FACEDOWN_SITE ?? "../../target/web";

export default defineConfig({
  outputDir: "test-results",
  testMatch: process.env.FACEDOWN_SCREENSHOTS ? "screenshots.js" : "*.spec.js",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 360, height: 640 },
    actionTimeout: 10_000,
    reducedMotion: "reduce",
    colorScheme: "dark",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
    },
  },
  webServer: { command: `python3 -m http.server --bind 127.0.0.1 --directory "${site}" ${port}`, port: Number(port), stderr: "ignore" },
});
