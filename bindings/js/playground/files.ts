// Files to and from the page.

/** Rejects with the file's name and the cause, whether the network or the server fails. */
export async function fetchBlob(address: string): Promise<Blob> {
  const name = address.slice(address.lastIndexOf("/") + 1);
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error(`${name} could not be loaded: the server cannot be reached.`, { cause });
  });
  if (response.ok) return response.blob();
  throw new Error(`${name} could not be loaded: the server answered ${response.status}.`);
}

export async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function scriptAddress(source: string): string {
  return `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
}

/** The address of the latest download, which the browser may still be reading. */
let offered = "";

export function download(name: string, type: string, text: string): void {
  URL.revokeObjectURL(offered);
  offered = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: offered, download: name }).click();
}
