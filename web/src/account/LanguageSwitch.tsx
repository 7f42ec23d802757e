import { Button, Group } from "@mantine/core";
import { IconLanguage } from "@tabler/icons-react";
import { language, languageNames, languages } from "../text/language";
import { chooseBeforeSignIn } from "./accountLanguage";

/** Offers each other language, in that language, to someone who is not signed in. */
export function LanguageSwitch() {
  return (
    <Group justify="center">
      {languages
        .filter((other) => other !== language)
        .map((other) => (
          <Button
            key={other}
            lang={other}
            variant="subtle"
            leftSection={<IconLanguage size={18} />}
            onClick={() => chooseBeforeSignIn(other)}
          >
            {languageNames[other]}
          </Button>
        ))}
    </Group>
  );
}
