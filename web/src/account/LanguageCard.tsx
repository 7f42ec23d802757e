import { Button, Group, SegmentedControl, Text } from "@mantine/core";
import { graphql } from "../api/graphql";
import { useAction } from "../api/useAction";
import { useLoad } from "../api/useLoad";
import {
  apiLanguage,
  type Language,
  language,
  languageNames,
  languages,
  switchLanguage,
} from "../text/language";
import { Card } from "../ui/Card";
import { ProblemAlert } from "../ui/ProblemAlert";
import { saveLanguage } from "./accountLanguage";
import { settingsText } from "./settingsText";
import { useViewer } from "./viewer";

const MailLanguageQuery = graphql(`
  query MailLanguage {
    viewer {
      language
    }
  }
`);

const choices = languages.map((value) => ({
  value,
  label: <span lang={value}>{languageNames[value]}</span>,
}));

export function LanguageCard() {
  const { id } = useViewer();
  const ofMail = useLoad(MailLanguageQuery, {}).data?.viewer?.language;
  const { run, pending, problem } = useAction();

  async function choose(chosen: Language) {
    if (await run(saveLanguage(id, chosen))) switchLanguage(chosen);
  }

  return (
    <Card title={settingsText.language} hint={settingsText.languageHint}>
      <SegmentedControl
        aria-label={settingsText.language}
        data={choices}
        value={language}
        onChange={choose}
      />
      {ofMail && ofMail !== apiLanguage[language] && (
        <Group justify="space-between" gap="xs">
          <Text size="sm">{settingsText.mailDiffers}</Text>
          <Button variant="default" size="xs" loading={pending} onClick={() => choose(language)}>
            {settingsText.matchMail}
          </Button>
        </Group>
      )}
      <ProblemAlert problem={problem} />
    </Card>
  );
}
