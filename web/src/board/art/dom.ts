export function element(tag: string, className: string, parent?: Element): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  parent?.append(made);
  return made;
}

export function svg(tag: string, attributes: object, parent?: Element): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  parent?.append(made);
  return made;
}

/** Whether the text changed. Writing the same text again would still cost a layout. */
export function setText(target: HTMLElement, text: string): boolean {
  if (target.textContent === text) return false;
  const only = target.childNodes.length === 1 && target.firstChild;
  if (text && only instanceof Text) only.data = text;
  else target.textContent = text;
  return true;
}

export function setAttribute(target: HTMLElement, name: string, value: string | null): void {
  if (target.getAttribute(name) === value) return;
  if (value === null) target.removeAttribute(name);
  else target.setAttribute(name, value);
}
