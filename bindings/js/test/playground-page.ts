// What the tests of the playground share: one server and one Chromium for a file, and a visitor's
// common actions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import type { BrowserContextOptions, Download, Page } from "playwright-core";
import { addressOf, inNewProfile, launchChromium, serve } from "./browser.js";
import { type Sample, samplesIn } from "./samples.js";
import { setting } from "./support.js";

export const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

interface Visit extends BrowserContextOptions {
  /** Runs before the page is opened. */
  before?: (page: Page) => Promise<unknown>;
}

export async function openPlayground(): Promise<{
  /** A test that starts on the playground, as a new visitor. */
  onPage: (name: string, check: (page: Page) => Promise<void>, visit?: Visit) => Promise<void>;
  close: () => Promise<void>;
}> {
  const browser = await launchChromium();
  const server = await serve(setting("GRAZE_PLAYGROUND"));
  return {
    onPage: (name, check, { before, ...options } = {}) =>
      test(name, () =>
        inNewProfile(
          browser,
          async (page) => {
            await before?.(page);
            await page.goto(addressOf(server));
            await page.locator('#tabs [aria-pressed="true"]').waitFor();
            await check(page);
          },
          options,
        ),
      ),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export function press(page: Page, button: string): Promise<void> {
  return page.getByRole("button", { name: button, exact: true }).click();
}

/** Replaces the editor's code. */
export async function write(page: Page, ...lines: string[]): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(lines.join("\n"));
}

/** The code of a scene that only shows this text. */
export function saying(text: string): string {
  return `export default () => () => ${JSON.stringify(text)};`;
}

export function textOf(page: Page, selector: string): Promise<string | null> {
  return page.locator(selector).textContent();
}

export async function downloadBy(page: Page, selector: string): Promise<Download> {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return download;
}

/** Waits until the stage has this opacity, from 0 to 255, at a point of the scene. */
export async function hasAlpha(page: Page, x: number, y: number, alpha: number): Promise<void> {
  await page.waitForFunction(
    ([x, y, alpha]) => {
      const pen = new OffscreenCanvas(640, 480).getContext("2d");
      pen?.drawImage(document.getElementById("stage") as HTMLCanvasElement, 0, 0, 640, 480);
      return pen?.getImageData(x, y, 1, 1).data[3] === alpha;
    },
    [x, y, alpha],
  );
}

/** Asserts that all of an element is inside the window, with nothing on top of its middle. */
export async function assertInView(page: Page, selector: string): Promise<void> {
  const isInView = await page.locator(selector).evaluate((target) => {
    const { top, bottom, x, width } = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && target.contains(onTop);
  });
  assert(isInView, `${selector} is out of view`);
}

/** The playground at `address`, with this code in the link. */
export function linkTo(address: string, code: string): string {
  return new URL(`#code=${deflateSync(code).toString("base64url")}`, address).href;
}

/** The samples of the JavaScript manual, some of which print. */
export function manualSamples(): Sample[] {
  const samples = samplesIn("docs/javascript.md");
  assert(samples.some(({ printed }) => printed.length > 0));
  return samples;
}
