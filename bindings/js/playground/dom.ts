export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${type.name} "${id}"`);
}

export function setText(id: string, text: string): void {
  element(id, HTMLElement).textContent = text;
}

/** Without a message, it hides the element. */
export function showError(id: string, message?: string): void {
  setText(id, message ?? "");
  element(id, HTMLElement).hidden = message === undefined;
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
