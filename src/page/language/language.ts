// The page is written in English. For another language, each element's text is translated as Preact makes it.

import { type Signal, signal } from "@preact/signals";
import { type ComponentChildren, options } from "preact";
import type { Phrasebook } from "./phrasebook.js";

export const LANGUAGES = { en: "English", "zh-Hans": "中文" } as const;
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "queens-language";
const SPOKEN_ATTRIBUTES = ["aria-label", "aria-valuetext", "placeholder", "title"];

export const language: Signal<Language> = signal("en");
let phrasebook: Phrasebook | undefined;

export function translate(english: string): string {
  return phrasebook?.translate(english) ?? english;
}

/** The user's choice, or else the browser's first language that the page has. */
export function preferredLanguage(): Language {
  const chosen = inStorage((storage) => storage.getItem(STORAGE_KEY));
  const first = [chosen ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return first?.toLowerCase().startsWith("zh") ? "zh-Hans" : "en";
}

/** If the phrasebook cannot be fetched, the language stays as it is. */
export async function speak(next: Language): Promise<void> {
  try {
    phrasebook = next === "en" ? undefined : (await import("./chinese.js")).chinese;
    document.documentElement.lang = language.value = next;
  } catch {}
}

export function chooseLanguage(next: Language): Promise<void> {
  inStorage((storage) => storage.setItem(STORAGE_KEY, next));
  return speak(next);
}

/** Storage may be forbidden, and then the choice lasts for this visit. */
function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** A sentence may be several children, as in `Solution {number}`, so neighbours are joined first. */
function translateChildren(children: ComponentChildren): ComponentChildren {
  const joined: ComponentChildren[] = [];
  let runStart = -1;
  for (const child of Array.isArray(children) ? children : [children]) {
    const isText = typeof child === "string" || typeof child === "number";
    // Each child keeps its place, by which Preact knows it.
    joined.push(isText && runStart >= 0 ? null : child);
    if (isText && runStart >= 0) joined[runStart] = `${joined[runStart]}${child}`;
    else if (isText) runStart = joined.length - 1;
    else if (child) runStart = -1;
  }
  return joined.map((child) => (typeof child === "string" ? translate(child) : child));
}

const earlier = options.vnode;
options.vnode = (vnode) => {
  const props = vnode.props as Record<string, unknown>;
  if (phrasebook && typeof vnode.type === "string" && props.translate !== false) {
    if (props.children !== undefined) props.children = translateChildren(props.children as ComponentChildren);
    for (const name of SPOKEN_ATTRIBUTES) if (typeof props[name] === "string") props[name] = translate(props[name]);
  }
  earlier?.(vnode);
};
