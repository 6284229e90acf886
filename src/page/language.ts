// The page's language. `m` has its own text, from messages/page/, and `say` says a Message of messages/shared/.
// Both read the `language` signal, so a component that calls them is drawn again, in place, when it changes.

import { type Signal, signal } from "@preact/signals";
import { overwriteGetLocale } from "#page-messages/runtime";
import { type Catalog, type Param, message, say as sayFrom, setEnglish } from "../text/index.js";

export { m } from "#page-messages/messages";

export const LANGUAGES = { en: "English", "zh-Hans": "中文" } as const;
type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "queens-language";

export const language: Signal<Language> = signal("en");
/** The shared catalogs fetched so far. English is the default of `sayFrom`. */
const catalogs: Partial<Record<Language, Catalog>> = {};

overwriteGetLocale(() => language.value);

export function say(what: Param): string {
  return sayFrom(what, catalogs[language.value]);
}

/** Fetches the English sentences that the first view does without. vite.config.ts leaves them out of it. */
export async function fetchAllEnglish(): Promise<void> {
  setEnglish(await import("#messages/en"));
}

/** Joins sentences as the language does, and leaves out those that are false. */
export function paragraph(...sentences: (string | false)[]): string {
  const given = sentences.filter((sentence) => sentence !== false);
  return given.reduce((first, second) => say(message("joined_sentences", { first, second })));
}

/** The user's choice, or else the browser's first language that the page has. */
export function preferredLanguage(): Language {
  const chosen = inStorage((storage) => storage.getItem(STORAGE_KEY));
  const first = [chosen ?? "", ...navigator.languages].find((tag) => /^(en|zh)\b/i.test(tag));
  return first?.toLowerCase().startsWith("zh") ? "zh-Hans" : "en";
}

/** Switches the page's language. If its catalog cannot be fetched, the language stays as it is. */
export async function setLanguage(next: Language): Promise<void> {
  try {
    if (next === "zh-Hans") catalogs[next] = await import("#messages/zh-Hans");
  } catch {
    return;
  }
  language.value = next;
  document.documentElement.lang = next;
}

/** Switches the language, and remembers it for the next visit. */
export function chooseLanguage(next: Language): Promise<void> {
  inStorage((storage) => storage.setItem(STORAGE_KEY, next));
  return setLanguage(next);
}

/** Uses localStorage, or does nothing where the browser forbids it. */
export function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
