// Language, theme and motion: the browser's, unless the user or the address says otherwise.

import { recall, remember } from "../storage/storage.ts";
import { type Language, type State, state, update, watch } from "../ui/store.ts";

const chosen = recall("preferences", { language: "", theme: "" });
const darkness = matchMedia("(prefers-color-scheme: dark)");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

async function wordsIn(language: Language): Promise<Pick<State, "language" | "words">> {
  const table = language === "ko" ? import("../words/ko.ts") : import("../words/en.ts");
  return { language, words: (await table).words };
}

function looks(): Pick<State, "isDark" | "prefersStillness"> {
  const isDark = chosen.theme ? chosen.theme === "dark" : darkness.matches;
  return { isDark, prefersStillness: stillness.matches };
}

export async function firstPreferences() {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    chosen.language,
    ...navigator.languages,
  ];
  const language = wishes
    .map((tag) => tag?.slice(0, 2))
    .find((tag) => tag === "ko" || tag === "en");
  return { ...looks(), ...(await wordsIn(language ?? "en")) };
}

export function followPreferences(): void {
  for (const query of [darkness, stillness]) query.onchange = () => update(looks());
  watch(
    ({ language, isDark }) => [language, isDark],
    () => {
      document.documentElement.lang = state.language;
      document.documentElement.style.colorScheme = state.isDark ? "dark" : "light";
    },
  );
}

export async function switchLanguage(): Promise<void> {
  const language = state.language === "ko" ? "en" : "ko";
  update(await wordsIn(language));
  remember("preferences", Object.assign(chosen, { language }));
  // Left in the address, it would undo the choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

export function switchTheme(): void {
  const isSystems = darkness.matches !== state.isDark;
  chosen.theme = isSystems ? "" : state.isDark ? "light" : "dark";
  remember("preferences", chosen);
  update(looks());
}
