// A device has a language for its pages, and an account one for its mail. This keeps them together.

import { useEffect } from "react";
import { client } from "../api/client";
import { graphql } from "../api/graphql";
import { RefusalFields } from "../api/problem";
import { apiLanguage, chosenLanguage, type Language, language, switchLanguage } from "../text/language";
import type { Viewer } from "./viewer";

const JUST_CHOSEN = "carrel-language-just-chosen";

const LanguageSave = graphql(
  `
    mutation LanguageSave($id: ID!, $language: Language!) {
      result: userUpdate(input: { id: $id, language: $language }) {
        userErrors {
          ...RefusalFields
        }
      }
    }
  `,
  [RefusalFields],
);

export function saveLanguage(id: string, chosen: Language) {
  return client.mutation(LanguageSave, { id, language: apiLanguage[chosen] }).toPromise();
}

/** The choice goes to the account that next signs in on this tab. */
export function chooseBeforeSignIn(chosen: Language) {
  sessionStorage.setItem(JUST_CHOSEN, chosen);
  switchLanguage(chosen);
}

/** Saves a choice made on the way in, or else gives a new device the account's language. */
export function useAccountLanguage({ id, language: saved }: Viewer) {
  useEffect(() => {
    if (sessionStorage.getItem(JUST_CHOSEN)) {
      sessionStorage.removeItem(JUST_CHOSEN);
      saveLanguage(id, language);
    } else if (!chosenLanguage && saved === "ZH" && language !== "zh") {
      // English is also what an account has if nobody chose, so it never overrules the browser.
      switchLanguage("zh");
    }
  }, [id, saved]);
}
