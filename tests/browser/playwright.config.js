import { execSync } from "node:child_process";
import { basename, dirname } from "node:path";
import { defineConfig } from "@playwright/test";

const port = process.env.FACEDOWN_TEST_PORT ?? 8471;
export const SITE = process.env.FACEDOWN_SITE ?? `${import.meta.dirname}/../../target/web`;

export default defineConfig({
  outputDir: "test-results",
  // FACEDOWN_TESTS names a file that is no test, such as a benchmark.
  ...(process.env.FACEDOWN_TESTS
    ? {
        testDir: dirname(process.env.FACEDOWN_TESTS),
        testMatch: basename(process.env.FACEDOWN_TESTS),
      }
    : {}),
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
    locale: "en",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--no-proxy-server",
        "--host-resolver-rules=MAP table.test 127.0.0.1",
      ],
    },
  },
  webServer: {
    command: `python3 -m http.server --bind 127.0.0.1 --directory "${SITE}" ${port}`,
    port: Number(port),
    stderr: "ignore",
  },
});
