import { Group, Paper, Text } from "@mantine/core";
import { IconChevronRight } from "@tabler/icons-react";
import { Link } from "wouter";
import { graphql } from "../api/graphql";
import { useLiveQuery } from "../live/useLiveQuery";
import { NoticesAdded } from "../notices/UnreadProvider";
import { Tag } from "../ui/Tag";
import { standingText } from "./text";

const StandingInBriefQuery = graphql(`
  query StandingInBrief {
    viewer {
      standing {
        strikes
        credit
        blocked
      }
    }
  }
`);

export function StandingLink() {
  const standing = useLiveQuery(StandingInBriefQuery, NoticesAdded).data?.viewer?.standing;
  const words = standingText.mine;
  return (
    <Paper component={Link} href="/my/standing" px="md" py="sm" c="var(--ink)">
      <Group gap="xs" wrap="nowrap">
        <div style={{ flex: 1 }}>
          <Text fw={600}>{words.title}</Text>
          <Text size="sm" c="dimmed" mih="1lh">
            {standing && words.summary(standing.strikes, standing.credit)}
          </Text>
        </div>
        {standing?.blocked && <Tag tone="bad">{words.blocked}</Tag>}
        <IconChevronRight size={20} stroke={1.6} />
      </Group>
    </Paper>
  );
}
