import { Group, Stack, Text, Title } from "@mantine/core";
import { useState } from "react";
import { graphql } from "../../api/graphql";
import { usePages } from "../../api/usePages";
import { DialogButton } from "../../forms/DialogButton";
import { type Person, PersonSelect, personName } from "../../forms/PersonSelect";
import { Paged } from "../../ui/Paged";
import { Rows } from "../../ui/Rows";
import { Picks } from "../supervise/Picks";
import { useReloadOn, useRound } from "../useRound";
import { PlaceDialog } from "./PlaceDialog";
import { adminText } from "./text";

const UnplacedQuery = graphql(`
  query Unplaced($id: ID!, $after: String) {
    round(id: $id) {
      unplaced(after: $after) {
        nodes {
          id
          username
          name
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

const words = adminText.students;

/** Who has a topic and who has none, and placing them by hand. */
export function Students() {
  const { round } = useRound();
  const [sought, setSought] = useState<Person>();
  const unplaced = usePages(UnplacedQuery, { id: round.id }, (data) => data.round?.unplaced);
  useReloadOn(round, unplaced.reload);

  return (
    <Stack gap="xl">
      <Picks userId={sought?.id}>
        <PersonSelect label={words.find} value={sought} onChange={setSought} />
      </Picks>
      <Stack component="section" aria-label={words.unplaced}>
        <Group justify="space-between">
          <div>
            <Title order={2} size="h4">
              {words.unplaced}
            </Title>
            <Text size="sm" c="dimmed">
              {words.unplacedHint}
            </Text>
          </div>
          <DialogButton
            name={words.placeAnyone}
            dialog={(close) => <PlaceDialog student={sought} onClose={close} />}
          />
        </Group>
        <Paged pages={unplaced} empty={<Text size="sm">{words.noneUnplaced}</Text>}>
          {(people) => (
            <Rows name={words.unplaced}>
              {people.map((person) => (
                <Group key={person.id} component="li" justify="space-between" wrap="nowrap" fz="sm">
                  {personName(person)}
                  <DialogButton
                    name={words.place}
                    size="xs"
                    flex="none"
                    dialog={(close) => <PlaceDialog student={person} onClose={close} />}
                  />
                </Group>
              ))}
            </Rows>
          )}
        </Paged>
      </Stack>
    </Stack>
  );
}
