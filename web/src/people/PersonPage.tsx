import { Group, Stack, Tabs } from "@mantine/core";
import { IconUserQuestion } from "@tabler/icons-react";
import { useViewer } from "../account/viewer";
import { roleNames } from "../accounts/roles";
import { useIdInAddress } from "../address/useIdInAddress";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { Decide } from "../appeals/Decide";
import { deskText } from "../desk/text";
import { ReservationTable } from "../records/ReservationTable";
import { recordsText } from "../records/text";
import { StandingView } from "../standing/StandingView";
import type { LedgerEntry } from "../standing/standing";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tag } from "../ui/Tag";
import { PersonActions } from "./PersonActions";
import { PersonNotices } from "./PersonNotices";
import { extraMinutes, type Profile, ProfileFields } from "./person";
import { peopleText } from "./text";

const ProfileQuery = graphql(
  `
    query Profile($id: ID!) {
      node(id: $id) {
        __typename
        ...ProfileFields
      }
    }
  `,
  [ProfileFields],
);

export function PersonPage() {
  const id = useIdInAddress();
  const load = useLoad(ProfileQuery, { id });
  return (
    <Loaded load={load}>
      {({ node }) =>
        node?.__typename === "User" ? (
          <Person key={node.id} person={node} onChange={load.reload} />
        ) : (
          <Empty icon={IconUserQuestion} title={peopleText.missing} hint={peopleText.missingHint} />
        )
      }
    </Loaded>
  );
}

function Person({ person, onChange }: { person: Profile; onChange: () => void }) {
  const { id, name, username, email, role, active, groups, extraBreaks, standing } = person;
  const isSelf = useViewer().id === id;
  const minutes = extraMinutes(person);
  const decide = ({ violation }: LedgerEntry) =>
    !isSelf &&
    violation &&
    violation.verdict !== "REVOKED" && (
      <Decide violation={violation} appealed={violation.verdict === "APPEALED"} onDone={onChange} />
    );

  return (
    <Page
      title={name ?? username}
      intro={[name && username, email, roleNames[role], ...groups].filter(Boolean).join(" · ")}
      back={{ href: "/staff/people", name: deskText.sections.people }}
    >
      <Stack gap="sm">
        {(!active || minutes + extraBreaks > 0) && (
          <Group gap={6}>
            {!active && <Tag tone="plain">{peopleText.inactive}</Tag>}
            {minutes + extraBreaks > 0 && <Tag tone="held">{peopleText.allowed(minutes, extraBreaks)}</Tag>}
          </Group>
        )}
        <PersonActions person={person} onChange={onChange} />
      </Stack>
      <Tabs defaultValue="standing" keepMounted={false}>
        <Tabs.List mb="lg">
          <Tabs.Tab value="standing">{peopleText.standing}</Tabs.Tab>
          <Tabs.Tab value="reservations">{deskText.sections.reservations}</Tabs.Tab>
          <Tabs.Tab value="notices">{recordsText.notices}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="standing">
          <StandingView standing={standing} actions={decide} />
        </Tabs.Panel>
        <Tabs.Panel value="reservations">
          <ReservationTable
            key={String(standing.blocked)}
            filter={{ userId: id }}
            ofOnePerson
            onChange={onChange}
          />
        </Tabs.Panel>
        <Tabs.Panel value="notices">
          <PersonNotices key={standing.ledger.length} id={id} />
        </Tabs.Panel>
      </Tabs>
    </Page>
  );
}
