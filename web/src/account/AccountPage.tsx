import { Button, SegmentedControl, useMantineColorScheme } from "@mantine/core";
import { IconLogout } from "@tabler/icons-react";
import { useLoad } from "../api/useLoad";
import { shellText } from "../app/text";
import { Card } from "../ui/Card";
import { Page } from "../ui/Page";
import { ProblemAlert } from "../ui/ProblemAlert";
import { OwnAccessQuery } from "./access";
import { CalendarCard } from "./CalendarCard";
import { DataCard } from "./DataCard";
import { LanguageCard } from "./LanguageCard";
import { PasswordCard } from "./PasswordCard";
import { SessionsCard } from "./SessionsCard";
import { settingsText } from "./settingsText";
import { providerProblem } from "./signInOptions";
import { useSignOut } from "./useSignOut";
import { useViewer } from "./viewer";

const schemes = (["auto", "light", "dark"] as const).map((value) => ({
  value,
  label: settingsText.schemes[value],
}));

export function AccountPage() {
  const { name, username } = useViewer();
  const { signOut, pending, problem } = useSignOut();
  const { colorScheme, setColorScheme } = useMantineColorScheme();
  const load = useLoad(OwnAccessQuery, {});
  const access = load.data?.viewer;

  return (
    <Page
      narrow
      title={shellText.tabs.account}
      intro={name ? `${name} · ${username}` : username}
      actions={
        <Button variant="default" leftSection={<IconLogout size={18} />} loading={pending} onClick={signOut}>
          {settingsText.signOut}
        </Button>
      }
    >
      <ProblemAlert problem={problem ?? load.problem ?? providerProblem(settingsText.linkFailed)} />
      <LanguageCard />
      <Card title={settingsText.appearance} hint={settingsText.appearanceHint}>
        <SegmentedControl
          aria-label={settingsText.appearance}
          data={schemes}
          value={colorScheme}
          onChange={setColorScheme}
        />
      </Card>
      {access && (
        <>
          <CalendarCard access={access} reload={load.reload} />
          {access.hasPassword && <PasswordCard />}
          <SessionsCard access={access} reload={load.reload} />
        </>
      )}
      <DataCard />
    </Page>
  );
}
