// A browser that translates the page swaps its text nodes for nodes of its own, and Preact would go
// on writing to the old ones. So text is set as its element's `textContent`, which replaces whatever
// is there.
import type { ComponentChildren, VNode } from "preact";
import { h, options, toChildArray } from "preact";

type Props = Record<string, unknown> & { children: ComponentChildren };

const NEVER_TRANSLATED = ["bdi", "code", "kbd"];
const MOST_NAMES = 300;

let names: string[] = [];

/** A sentence with one of these in it is left as it is, or Rosa would become Pink. */
export function keepUntranslated(more: string[]): void {
  names = [...new Set([...more.filter(Boolean), ...names])].slice(0, MOST_NAMES);
}

export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (typeof vnode.type === "string") prepare(vnode.type, (vnode as VNode<Props>).props);
    next?.(vnode);
  };
}

const isText = (child: unknown): child is string | number =>
  typeof child === "string" || typeof child === "number";

function prepare(tag: string, props: Props): void {
  if (NEVER_TRANSLATED.includes(tag)) forbidTranslation(props);
  // Within a picture, `textContent` would be taken for an attribute.
  if (tag === "text") return;
  const given = toChildArray(props.children);
  if (!given.some(isText)) return;
  if (given.every(isText)) {
    const text = given.join("");
    props.textContent = text;
    props.children = null;
    if (names.some((name) => text.includes(name))) forbidTranslation(props);
  } else {
    props.children = wrapText(props.children);
  }
}

/** In capitals, Preact sets the attribute. The property could not be taken off again. */
function forbidTranslation(props: Props): void {
  props.TRANSLATE = "no";
}

/** Each child keeps its place, by which Preact knows it. */
function wrapText(children: ComponentChildren): ComponentChildren {
  if (Array.isArray(children)) return children.map(wrapText);
  return isText(children) && children !== "" ? h("x-text", null, children) : children;
}
