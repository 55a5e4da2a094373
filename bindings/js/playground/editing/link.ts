// Code in a link. It rides in the fragment, which a browser sends to no server, as base64url of
// zlib. That format has a checksum, so a link that was cut short or mistyped is refused.

import { counted } from "../dom.js";
import { toBase64 } from "../files.js";

const marker = "#code=";

/** A short link can unpack to gigabytes. */
const mostBytes = 1_000_000;
const tooLong = `A link carries at most ${counted(mostBytes)} bytes of code`;

export async function linkTo(code: string): Promise<string> {
  const text = new Blob([code]);
  if (text.size > mostBytes) throw new Error(`${tooLong}. Download this code instead.`);
  const packed = text.stream().pipeThrough(new CompressionStream("deflate"));
  const base64 = await toBase64(await new Response(packed).blob());
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(marker + payload, location.href).href;
}

/** The packed code in the page's address, if there is any. */
export function payloadInAddress(): string | undefined {
  return location.hash.startsWith(marker) ? location.hash.slice(marker.length) : undefined;
}

export function dropPayloadFromAddress(): void {
  if (payloadInAddress() === undefined) return;
  history.replaceState(null, "", location.pathname + location.search);
}

export async function unpack(payload: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > mostBytes) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
    const bytes = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    // The editor ends lines with \n. What runs must be what it shows.
    return (await new Response(bytes).text()).replace(/\r\n?/g, "\n");
  } catch (cause) {
    const message =
      size > mostBytes
        ? `${tooLong}, and this one has more.`
        : "The code in this link is damaged. Perhaps the link was cut short.";
    throw new Error(message, { cause });
  }
}
