// The one instance of graze.wasm, and the block of words that carries a call's arguments to it.
// native/module.cpp is the other side.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  allocated: () => number;
  call_name: (call: number) => number;
  run: (call: number, block: number) => number;
  release: (object: number) => void;
  realloc: (address: number, bytes: number) => number;
}

let wasm: Exports;
const callNumbers = new Map<string, number>();

// Views of the whole memory. They go dead when it grows, so none may be kept across `reserve` or
// `run`.
export let bytes: Uint8Array<ArrayBuffer>;
export let words: Uint32Array<ArrayBuffer>;
export let floats: Float32Array<ArrayBuffer>;
export let doubles: Float64Array<ArrayBuffer>;

function viewMemory(): void {
  const { buffer } = wasm.memory;
  bytes = new Uint8Array(buffer);
  words = new Uint32Array(buffer);
  floats = new Float32Array(buffer);
  doubles = new Float64Array(buffer);
}

export async function start(module: WebAssembly.Module): Promise<void> {
  const instance = await WebAssembly.instantiate(module, {
    env: { emscripten_notify_memory_growth: viewMemory },
    wasi_snapshot_preview1: {
      environ_sizes_get(count: number, size: number): number {
        words[count >>> 2] = words[size >>> 2] = 0;
        return 0;
      },
      environ_get: () => 0,
      proc_exit(): never {
        throw new Error("graze: the module stopped");
      },
    },
  });
  wasm = instance.exports as unknown as Exports;
  viewMemory();
  wasm._initialize();
  for (let call = 0; wasm.call_name(call) !== 0; call++) {
    callNumbers.set(textAt(wasm.call_name(call)), call);
  }
}

/** A text of the module, with its names spelled as in JavaScript. */
export function textAt(address: number): string {
  return new TextDecoder()
    .decode(bytes.subarray(address, bytes.indexOf(0, address)))
    .replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

// The block, counted in words. A call's arguments run from the base to the length.
let blockStart = 0;
let blockCapacity = 0;
let blockBase = 0;
let blockLength = 0;
let latestTicket = 0;

/** Starts the arguments of a call. `run` takes the ticket. */
export function begin(): number {
  blockLength = blockBase;
  return (latestTicket = (latestTicket + 1) | 0);
}

/** Whether no call has begun since the one with this ticket. */
export function isLatest(ticket: number): boolean {
  return ticket === latestTicket;
}

/** Runs a job of whole calls while another call's arguments are half written. */
export function aside<T>(job: () => T): T {
  const [base, length, ticket] = [blockBase, blockLength, latestTicket];
  blockBase = length;
  try {
    return job();
  } finally {
    [blockBase, blockLength, latestTicket] = [base, length, ticket];
  }
}

/** How many words the call's arguments have so far. */
export function argumentCount(): number {
  return blockLength - blockBase;
}

/** A view of those words. */
export function argumentWords(): Uint32Array {
  return words.subarray(blockStart + blockBase, blockStart + blockLength);
}

/** Appends room for some words, and returns the index of the first in `words` and `floats`. */
export function reserve(count: number): number {
  const length = blockLength + count;
  if (length > blockCapacity) growBlock(length);
  const first = blockStart + blockLength;
  blockLength = length;
  return first;
}

function growBlock(length: number): void {
  const capacity = Math.max(length + (length >>> 2), 4096);
  const address = capacity < 2 ** 29 ? wasm.realloc(blockStart * 4, capacity * 4) : 0;
  if (address === 0) throw new RangeError("graze: out of memory");
  blockStart = address >>> 2;
  blockCapacity = capacity;
}

/** Appends room for some doubles, and returns the index of the first in `doubles`. */
export function reserveDoubles(count: number): number {
  return (reserve((blockLength & 1) + 2 * count) + 1) >>> 1;
}

export function putWord(value: number): void {
  const at = reserve(1);
  words[at] = value;
}

export function putFloat(value: number): void {
  const at = reserve(1);
  floats[at] = value;
}

/** Returns the index of the reply in `words`. */
export function run(ticket: number, call: string): number {
  // A getter or a reading function of the game's has used the block in the meantime.
  if (!isLatest(ticket)) {
    throw new Error("graze: it was called again while it read the arguments of a call");
  }
  const number = callNumbers.get(call);
  if (number === undefined) throw new Error("graze: graze.wasm is of another version");
  const reply = wasm.run(number, (blockStart + blockBase) * 4) >>> 2;
  if (words[reply] === 0) return reply;
  throw new RangeError(textAt(words[reply]).replace(/^(graze: )?/, "graze: "));
}

export function release(object: number): void {
  wasm.release(object);
}

/** The bytes that are in use in the module, apart from the block. */
export function allocated(): number {
  return wasm.allocated() >>> 0;
}
