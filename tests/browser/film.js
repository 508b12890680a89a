// What a page shows over time, as an animation or as a strip of frames. It needs ImageMagick.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Film {
  frames = [];

  static async start(page) {
    const film = new Film();
    film.browser = await page.context().newCDPSession(page);
    film.browser.on("Page.screencastFrame", ({ data, sessionId }) => {
      film.frames.push({ data, time: performance.now() });
      film.browser.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
    });
    await film.browser.send("Page.startScreencast", { format: "jpeg", quality: 95, maxWidth: 390 });
    return film;
  }

  // Hands `use` the files of the frames that were showing every so many milliseconds.
  async #sample(millis, use) {
    const end = performance.now();
    await this.browser.send("Page.stopScreencast");
    const folder = mkdtempSync(join(tmpdir(), "facedown-"));
    const files = [];
    for (let time = this.frames[0].time; time < end; time += millis) {
      files.push(join(folder, `${files.length}.jpg`));
      const { data } = this.frames.findLast((frame) => frame.time <= time);
      writeFileSync(files.at(-1), Buffer.from(data, "base64"));
    }
    use(files);
    rmSync(folder, { recursive: true });
  }

  saveAsGif(path) {
    const small = ["-resize", "300", "-layers", "RemoveDups", "-fuzz", "3%", "-layers", "Optimize"];
    return this.#sample(60, (files) =>
      execFileSync("convert", ["-delay", "6", ...files, ...small, path]),
    );
  }

  saveAsStrip(path, millis) {
    return this.#sample(millis, (files) =>
      execFileSync("montage", [...files, "-tile", "x1", "-geometry", "150x+2+2", path]),
    );
  }
}
