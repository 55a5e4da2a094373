import { execFileSync } from "node:child_process";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { preview } from "vite";

function launch(): Promise<Browser> {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    // The browser reaches nothing but the tests' own servers.
    args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
  });
}

export interface Server {
  resolvedUrls: { local: string[] } | null;
  close: () => Promise<void>;
}

export const anyPort = { host: "127.0.0.1", port: 0 };

/** Serves a folder as it is, and not at the root of the site. */
export function serve(folder: string): Promise<Server> {
  return preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    base: "/some/folder/",
    build: { outDir: folder },
    preview: anyPort,
  });
}

/** Shows the server's page to `check`, and fails if the page throws. */
export async function visit(
  server: Server,
  check: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): Promise<void> {
  const errors: Error[] = [];
  let browser: Browser | undefined;
  try {
    browser = await launch();
    const page = await browser.newPage(options);
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await check(page);
  } finally {
    await browser?.close();
    await server.close();
  }
  if (errors.length > 0) throw errors[0];
}

/** Waits until an element has this text. */
export function shows(page: Page, selector: string, text: RegExp): Promise<void> {
  return page.locator(selector, { hasText: text }).waitFor();
}
