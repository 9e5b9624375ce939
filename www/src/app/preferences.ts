// Language, theme, motion and rules: the browser's, unless the user or the address says otherwise.

import { asRules } from "../storage/formats.ts";
import type { SavedWork } from "../storage/saved-work.ts";
import { importOnceFetched, toastFailure } from "../ui/on-demand.ts";
import { type Language, preferences } from "../ui/preferences.ts";
import { onChange, subscribe } from "../ui/store.ts";
import type { Words } from "../words/en.ts";

const darkness = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const TABLES: Record<Language, () => Promise<{ words: Words }>> = {
  en: () => import("../words/en.ts"),
  ko: () => import("../words/ko.ts"),
};

export async function startPreferences(saved: SavedWork): Promise<void> {
  const chosen = saved.preferences;
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    chosen.language,
    ...navigator.languages,
  ];
  const language =
    wishes.map((tag) => tag?.slice(0, 2)).find((tag) => tag === "ko" || tag === "en") ?? "en";
  preferences.update({
    language,
    words: (await TABLES[language]()).words,
    isDark: chosen.theme ? chosen.theme === "dark" : darkness.matches,
    prefersReducedMotion: reducedMotion.matches,
    speed: 1,
    rules: asRules(chosen.rules),
    checkRules: chosen.checkRules ? asRules(chosen.checkRules) : undefined,
  });

  darkness.onchange = () =>
    saved.preferences.theme || preferences.update({ isDark: darkness.matches });
  reducedMotion.onchange = () =>
    preferences.update({ prefersReducedMotion: reducedMotion.matches });
  for (const name of ["rules", "checkRules"] as const) {
    onChange(
      () => [preferences.state[name]],
      () => saved.prefer({ [name]: preferences.state[name] ?? "" }),
    );
  }
  subscribe(
    () => [preferences.state.language, preferences.state.isDark],
    () => {
      document.documentElement.lang = preferences.state.language;
      document.documentElement.dataset.theme = preferences.state.isDark ? "dark" : "light";
    },
  );
}

export async function switchLanguage(saved: SavedWork): Promise<void> {
  const language: Language = preferences.state.language === "ko" ? "en" : "ko";
  try {
    const { words } = await importOnceFetched(`words/${language}.ts`, TABLES[language]);
    preferences.update({ language, words });
  } catch (error) {
    return toastFailure(error);
  }
  saved.prefer({ language });
  // Left in the address, it would undo the choice at the next reload.
  const address = new URL(location.href);
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

export function switchTheme(saved: SavedWork): void {
  const isDark = !preferences.state.isDark;
  preferences.update({ isDark });
  // Back at the system's theme, the page follows the system again.
  saved.prefer({ theme: isDark === darkness.matches ? "" : isDark ? "dark" : "light" });
}
