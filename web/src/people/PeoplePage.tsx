import { Group, TextInput } from "@mantine/core";
import { useDebouncedValue, useDidUpdate, useInputState } from "@mantine/hooks";
import { IconSearch, IconUserSearch } from "@tabler/icons-react";
import { useSearchParams } from "wouter";
import { roleNames } from "../accounts/roles";
import { graphql } from "../api/graphql";
import { usePages } from "../api/usePages";
import { deskText } from "../desk/text";
import { PersonFields } from "../records/fields";
import { PersonLink } from "../records/links";
import { standingText } from "../standing/text";
import { text } from "../text";
import { DataTable } from "../ui/DataTable";
import { Empty } from "../ui/Empty";
import { Page } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { Tag } from "../ui/Tag";
import { peopleText } from "./text";

const PeopleSearchQuery = graphql(
  `
    query PeopleSearch($text: String!, $after: String) {
      users(filter: { text: $text }, after: $after) {
        nodes {
          ...PersonFields
          email
          role
          active
          standing {
            strikes
            credit
            blocked
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [PersonFields],
);

export function PeoplePage() {
  // The search is kept in the address, for whoever comes back from a person's page.
  const [address, setAddress] = useSearchParams();
  const [typed, setTyped] = useInputState(address.get("q") ?? "");
  const [search] = useDebouncedValue(typed.trim(), 200);
  useDidUpdate(() => setAddress(search ? { q: search } : {}, { replace: true }), [search]);
  const pages = usePages(PeopleSearchQuery, { text: search }, (data) => data.users);

  return (
    <Page title={deskText.sections.people} intro={peopleText.intro}>
      <TextInput
        type="search"
        size="md"
        aria-label={peopleText.search}
        placeholder={text.findPerson}
        leftSection={<IconSearch size={18} />}
        value={typed}
        onChange={setTyped}
      />
      <Paged
        pages={pages}
        empty={<Empty icon={IconUserSearch} title={text.nobodyFound} hint={peopleText.noneHint} />}
      >
        {(people) => (
          <DataTable
            name={deskText.sections.people}
            rows={people}
            columns={[
              { name: text.person, cell: (person) => <PersonLink person={person} /> },
              { name: peopleText.email, cell: ({ email }) => email },
              { name: peopleText.role, cell: ({ role }) => roleNames[role] },
              {
                name: peopleText.standing,
                cell: ({ active, standing: { strikes, credit, blocked } }) => (
                  <Group gap={6}>
                    {standingText.mine.summary(strikes, credit)}
                    {blocked && <Tag tone="bad">{standingText.mine.blocked}</Tag>}
                    {!active && <Tag tone="plain">{peopleText.inactive}</Tag>}
                  </Group>
                ),
              },
            ]}
          />
        )}
      </Paged>
    </Page>
  );
}
