// A server for a built site that a test can stop, to go offline.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export async function serve(folder) {
  const server = createServer(async ({ url }, response) => {
    const path = join(folder, new URL(url, "http://site").pathname.replace(/\/$/, "/index.html"));
    const bytes = await readFile(path).catch(() => null);
    const headers = {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "cache-control": "no-store",
    };
    response.writeHead(bytes ? 200 : 404, headers).end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
