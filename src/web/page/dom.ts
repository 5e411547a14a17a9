// Text reaches the page only as text nodes.
export type Child = Node | string;

export const byId = <Kind extends HTMLElement = HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className: string, onClick: () => void, ...children: Child[]): HTMLButtonElement {
  return Object.assign(element('button', className, ...children), { type: 'button', onclick: onClick });
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(element('a', ''), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** A view's line of news. */
export class Message {
  private readonly line: HTMLElement;

  constructor(id: string) {
    this.line = byId(id);
  }

  say(text = '', isError = false): void {
    this.line.textContent = text;
    this.line.classList.toggle('error', isError);
  }

  /** A request that the page itself gave up is no failure. */
  readonly fail = (error: Error): void => {
    if (error.name !== 'AbortError') this.say(error.message, true);
  };
}
