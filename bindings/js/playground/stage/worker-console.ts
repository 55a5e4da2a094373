// Sends what the code logs to the page, as Node would print it.

import { format } from "node-inspect-extracted";
import type { ConsoleLine } from "./protocol.js";

/** Without these limits, a loop that logs would freeze the page. */
const linesPerSecond = 500;
const longestLine = 10_000;

export function captureConsole(send: (line: ConsoleLine) => void): void {
  let secondBegan = -Infinity;
  let lines = 0;

  function log(values: unknown[], isWarning: boolean): void {
    if (performance.now() > secondBegan + 1000) [secondBegan, lines] = [performance.now(), 0];
    lines++;
    if (lines <= linesPerSecond) {
      const text = format(...values);
      send({
        text: text.length > longestLine ? `${text.slice(0, longestLine)}…` : text,
        isWarning,
      });
    } else if (lines === linesPerSecond + 1) {
      send({ text: `Lines beyond ${linesPerSecond} a second are left out.`, isWarning: true });
    }
  }

  for (const name of ["log", "info", "debug", "dir", "table", "warn", "error"] as const) {
    console[name] = (...values: unknown[]) => log(values, name === "warn" || name === "error");
  }
}
