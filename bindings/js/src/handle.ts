import { begin, putWord, release } from "./engine.js";

const forgotten = new FinalizationRegistry(release);

/** Something that lives in the module. It is freed once the game has forgotten it. */
export abstract class Handle {
  #address: number;
  // The collector cannot see the module's memory. It does count this buffer, whose pages stay
  // untouched, and so comes sooner for an object that is large there.
  #ballast: ArrayBuffer | undefined;

  /** @internal */
  constructor(address: number, bytes = 0) {
    this.#address = 0;
    this.adopt(address, bytes);
  }

  /** Frees it now. That is never needed, but the collector may take its time. */
  free(): void {
    if (this.#address === 0) return;
    // Voids the ticket of a call that has already put the address.
    begin();
    forgotten.unregister(this);
    release(this.#address);
    this.#address = 0;
    this.#ballast = undefined;
  }

  /** @internal */
  adopt(address: number, bytes: number): void {
    const ballast = this.#ballast;
    this.free();
    this.#address = address;
    forgotten.register(this, address, this);
    if (bytes > 1024)
      this.#ballast = ballast && ballast.byteLength >= bytes ? ballast : new ArrayBuffer(bytes);
  }

  /** @internal */
  put(): void {
    if (this.#address === 0)
      throw new TypeError(`graze: this ${this.constructor.name} has been freed`);
    putWord(this.#address);
  }

  /**
   * Begins a call whose first argument is this object.
   * @internal
   */
  begin(): number {
    const ticket = begin();
    this.put();
    return ticket;
  }
}
