// Firefox and WebKitGTK's MiniBrowser as the system has them. Playwright drives only its own
// builds, so this is Selenium.
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const onPath = (program) => execSync(`command -v ${program}`).toString().trim();

// Each is given a folder for all that it writes, downloads too, and gives its driver and the way to
// end it.
export const BROWSERS = {
  async Firefox(folder) {
    const options = new firefox.Options()
      .setBinary(process.env.FIREFOX ?? onPath("firefox-esr"))
      .addArguments("-headless")
      .setPreference("intl.accept_languages", "en")
      .setPreference("browser.download.folderList", 2)
      .setPreference("browser.download.dir", folder);
    const service = new firefox.ServiceBuilder(onPath("geckodriver")).setEnvironment({
      ...process.env,
      HOME: folder,
    });
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, end: () => driver.quit() };
  },

  async WebKit(folder) {
    const port = await findFreePort("127.0.0.1");
    const env = {
      PATH: process.env.PATH,
      HOME: folder,
      TMPDIR: folder,
      LANG: "en_US.UTF-8",
      NO_AT_BRIDGE: "1",
    };
    const command = [
      "--auto-servernum",
      // Without -noreset the server restarts when its last client leaves, and refuses the next one.
      "--server-args=-screen 0 900x1000x24 -noreset",
      "WebKitWebDriver",
      "--host=127.0.0.1",
      `--port=${port}`,
    ];
    // In a group of its own, so that the X server and the browser end with it.
    const server = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
    const end = async () => {
      process.kill(-server.pid);
      await once(server, "exit");
    };
    try {
      await waitForServer(`http://127.0.0.1:${port}`, 30_000);
      const driver = await new Builder()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      return { driver, end: () => driver.quit().finally(end) };
    } catch (error) {
      await end();
      throw error;
    }
  },
};

// Runs in the page. `wanted` is a CSS selector after "$", or else how a button's name begins.
function findEnabled(wanted) {
  const layer = document.querySelector("dialog[open]") ?? document;
  if (wanted[0] === "$") return layer.querySelector(`${wanted.slice(1)}:enabled`);
  return [...layer.querySelectorAll("button:enabled")].find((button) =>
    (button.getAttribute("aria-label") ?? button.textContent).startsWith(wanted),
  );
}

// Runs in the page. All that can keep a tap from a button.
function describe(button) {
  const { opacity, pointerEvents } = getComputedStyle(button);
  return JSON.stringify({
    box: button.getBoundingClientRect(),
    window: [innerWidth, innerHeight, document.visibilityState],
    opacity,
    pointerEvents,
    animations: document.getAnimations().map((animation) => animation.currentTime),
  });
}

// Runs in the page. A control that has changed takes no tap until it has been painted and has
// settled, which takes longer where painting is slow.
function afterSettling(done) {
  const look = () => (document.querySelector("[data-settling]") ? setTimeout(look, 30) : done());
  requestAnimationFrame(() => requestAnimationFrame(look));
}

// As `Phone` is for Playwright.
export class DrivenPhone {
  constructor(driver) {
    this.driver = driver;
  }

  // Null also for a button that went away while the driver was handing it over.
  async find(wanted) {
    try {
      return await this.driver.executeScript(findEnabled, wanted);
    } catch (error) {
      if (error.name === "StaleElementReferenceError") return null;
      throw error;
    }
  }

  async tap(...all) {
    for (const wanted of all) {
      await expect(() => this.click(wanted), wanted).toPass({ timeout: 15_000 });
    }
  }

  // WebKit's driver gives its errors no message, so this says what the page was like.
  async click(wanted) {
    const button = await this.find(wanted);
    if (!button) throw new Error(`No such button in: ${await this.text()}`);
    await this.driver.executeAsyncScript(afterSettling);
    try {
      await button.click();
    } catch (error) {
      const state = await this.driver.executeScript(describe, button);
      throw new Error(`${error.name}: ${state}`, { cause: error });
    }
  }

  text() {
    return this.driver.executeScript("return document.getElementById('app')?.innerText ?? ''");
  }

  async expectText(text) {
    await expect.poll(() => this.text()).toContain(text);
  }

  async expectButton(wanted) {
    await expect.poll(async () => Boolean(await this.find(wanted)), wanted).toBe(true);
  }
}
