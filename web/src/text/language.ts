export const languages = ["en", "zh"] as const;

export type Language = (typeof languages)[number];

export const languageNames: Record<Language, string> = { en: "English", zh: "简体中文" };

const STORED_AS = "carrel-language";

/** What was chosen on this device, if anything. */
export const chosenLanguage = globalThis.window?.localStorage?.getItem(STORED_AS);

/** What the address asks for, as on a shared screen, where one visitor's choice must not be kept. */
export const passingLanguage = new URLSearchParams(globalThis.location?.search).get("lang");

const preferred = passingLanguage ?? chosenLanguage ?? globalThis.navigator?.language;

/** The page's language: the one chosen on this device, or else the browser's. */
export const language: Language = preferred?.startsWith("zh") ? "zh" : "en";

/** Texts are picked once, as their modules load, so another language takes a reload. */
export function switchLanguage(chosen: Language) {
  localStorage.setItem(STORED_AS, chosen);
  location.reload();
}

/** Picks a feature's texts. The compiler refuses a translation that lacks one. */
export function translate<Texts>(texts: { en: Texts; zh: NoInfer<Texts> }): Texts {
  return texts[language];
}

/** Each language as the API names it. */
export const apiLanguage = { en: "EN", zh: "ZH" } as const;
