import { IconLanguage } from "@tabler/icons-react";
import { useConnection } from "../live/SocketProvider";
import { language, languageNames, languages, switchLanguage } from "../text/language";
import classes from "./Door.module.css";

export function OtherLanguages() {
  // Switching reloads the page, which with no server would strand the screen on the browser's error page.
  if (useConnection().lost) return null;
  return languages
    .filter((other) => other !== language)
    .map((other) => (
      <button
        key={other}
        type="button"
        lang={other}
        className={classes.pill}
        onClick={() => switchLanguage(other)}
      >
        <IconLanguage size="1.2em" />
        {languageNames[other]}
      </button>
    ));
}
