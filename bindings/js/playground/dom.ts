export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} "${id}"`);
}

export function setText(id: string, text: string): void {
  element(id, HTMLElement).textContent = text;
}

/** Fills an element and shows it, or hides it if there is no message. */
export function showMessage(id: string, message = ""): void {
  setText(id, message);
  element(id, HTMLElement).hidden = message === "";
}

export function whenSeen(target: Element, changed: (seen: boolean) => void): void {
  const observer = new IntersectionObserver((entries) => {
    changed(entries[entries.length - 1].isIntersecting);
  });
  observer.observe(target);
}

export function counted(count: number): string {
  return count.toLocaleString("en");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
