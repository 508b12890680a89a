// A real `facedown host` on loopback, and its guests: in a browser, or on a bare socket.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import WebSocket from "ws";

export const PROGRAM =
  process.env.FACEDOWN_PROGRAM ?? `${process.env.CARGO_TARGET_DIR}/debug/facedown`;

export class Host {
  constructor(folder = mkdtempSync(join(tmpdir(), "facedown-"))) {
    this.folder = folder;
  }

  async start(...options) {
    this.options = options;
    const env = { ...process.env, FACEDOWN_DATA_DIR: this.folder, LANGUAGE: "en" };
    this.process = spawn(PROGRAM, ["host", "--bind", "127.0.0.1", "--port", "0", ...options], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.lines = [];
    const output = createInterface(this.process.stdout).on("line", (line) => this.lines.push(line));
    [this.link] = await Promise.race([once(output, "line"), once(output, "close")]);
    if (!this.link) throw new Error("The host did not start.");
    // The browser is told that this name is 127.0.0.1. Unlike that address, it is no secure
    // context.
    this.insecureLink = this.link.replace("127.0.0.1", "table.test");
    return this;
  }

  async stop(signal = "SIGKILL") {
    if (this.process?.kill(signal)) await once(this.process, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  get gameFile() {
    const name = readdirSync(this.folder).find((name) => /^game-.*\.json$/.test(name));
    return name && join(this.folder, name);
  }

  get isSaved() {
    return (
      Boolean(this.gameFile) &&
      readFileSync(join(this.folder, "table.json"), "utf8").includes('"game":"game-')
    );
  }

  // Restarts the host with these hands in the saved game.
  async stack(hands, start, pile) {
    await this.stop();
    const saved = JSON.parse(readFileSync(this.gameFile, "utf8"));
    const dealt = {
      hands: hands.map((hand) => hand.split(" ")),
      pile: pile.split(" "),
      start,
      color: null,
    };
    Object.assign(saved.data.game, { steps: [[{ dealt }]], done: 1 });
    // The deal that is replaced may have been waiting for the color of a wild.
    saved.data.dealing.pending = null;
    writeFileSync(this.gameFile, JSON.stringify(saved));
    await this.start(...this.options);
  }
}

export class SocketGuest {
  received = [];
  taps = 0;

  constructor(link, hello = {}, options = { origin: new URL(link).origin }) {
    this.socket = new WebSocket(`${link.replace("http", "ws")}/socket`, options);
    this.ended = new Promise((resolve) =>
      this.socket
        .on("error", ({ message }) => resolve(message))
        .on("close", () => resolve("closed")),
    );
    this.socket.on("open", () => this.send(hello));
    this.socket.on("message", (data) => {
      if (!data.length) return this.socket.send("");
      this.received.push(String(data));
      Object.assign(this, JSON.parse(data), { buttons: null });
      this.onPage?.();
    });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  async until(text) {
    while (!this.html?.includes(text)) await once(this.socket, "message");
    return this;
  }

  // The number of the first button whose HTML matches.
  find(pattern) {
    this.buttons ??= this.html
      .split("<button")
      .map((html) => html.split("</button>")[0] + "<")
      .filter((html) => html.includes("data-tap"));
    const button = this.buttons.find((html) => pattern.test(html));
    return button && Number(button.match(/data-tap="?(\d+)/)[1]);
  }

  tap(pattern) {
    this.send({ tap: { page: this.page, button: this.find(pattern), count: ++this.taps } });
  }

  async join(name) {
    await this.until("Your name");
    this.send({ join: name });
    return this.until(`>${name}<`);
  }
}
