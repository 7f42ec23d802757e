import { useIdle } from "@mantine/hooks";
import { IconLanguage } from "@tabler/icons-react";
import { useEffect } from "react";
import { useConnection } from "../live/SocketProvider";
import { language, languageNames, languages, passingLanguage } from "../text/language";
import { MINUTE } from "../time/duration";
import classes from "./Door.module.css";

/** The screen goes back to its own language once the visitor has left it alone for a while. */
export function OtherLanguages() {
  // Switching reloads the page, which with no server would strand the screen on the browser's error page.
  const { lost } = useConnection();
  const idle = useIdle(MINUTE, { initialState: false });
  useEffect(() => {
    if (passingLanguage && idle && !lost) location.replace(location.pathname);
  }, [idle, lost]);
  if (lost) return null;
  return languages
    .filter((other) => other !== language)
    .map((other) => (
      <button
        key={other}
        type="button"
        lang={other}
        className={classes.pill}
        onClick={() => location.replace(`?lang=${other}`)}
      >
        <IconLanguage size="1.2em" />
        {languageNames[other]}
      </button>
    ));
}
