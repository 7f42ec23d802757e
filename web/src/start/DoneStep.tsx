import { Anchor, Button, Group, Paper, Stack, Text, ThemeIcon, Title } from "@mantine/core";
import {
  IconAdjustmentsHorizontal,
  IconBarrierBlock,
  IconCheck,
  IconDeviceTablet,
  IconQrcode,
  IconUsers,
} from "@tabler/icons-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { policyAddress, roomAddresses } from "../desk/addresses";
import type { SiteRoom } from "../places/site";
import { Card } from "../ui/Card";
import { Tag } from "../ui/Tag";
import { remember } from "./draft";
import { startText } from "./text";

const words = startText.done;

/** What remains to be done, beginning with whatever check-in cannot do without. */
function tasksOf({ id, policy }: SiteRoom) {
  const { presence } = policy;
  const gate = { ...words.gate, icon: IconBarrierBlock, href: "/staff/tokens", needed: true };
  return [
    ...(presence === "GATE" ? [gate] : []),
    { ...words.readers, icon: IconUsers, href: "/staff/accounts", needed: false },
    { ...words.labels, icon: IconQrcode, href: roomAddresses(id).labels, needed: presence === "SEAT_CODE" },
    { ...words.door, icon: IconDeviceTablet, href: "/staff/tokens", needed: presence === "DOOR_CODE" },
    { ...words.policy, icon: IconAdjustmentsHorizontal, href: policyAddress(policy.id), needed: false },
  ].sort((a, b) => Number(b.needed) - Number(a.needed));
}

export function DoneStep({ room }: { room: SiteRoom }) {
  useEffect(() => remember({ done: true }), []);
  const links = roomAddresses(room.id);
  return (
    <>
      <Paper p="xl">
        <Stack align="center" ta="center">
          <ThemeIcon size={56} radius="xl" bg="var(--free)" c="var(--free-ink)">
            <IconCheck size={30} />
          </ThemeIcon>
          <Title order={2} size="h3" style={{ overflowWrap: "anywhere" }}>
            {(room.hidden ? words.hidden : words.launched)(room.name)}
          </Title>
          <Group gap="xs" justify="center">
            <Button component={Link} href={links.map}>
              {words.map}
            </Button>
            <Button component={Link} href={links.settings} variant="default">
              {words.settings}
            </Button>
          </Group>
        </Stack>
      </Paper>
      <Card title={words.next}>
        <Stack component="ul" m={0} p={0}>
          {tasksOf(room).map(({ name, hint, icon: Picture, href, needed }) => (
            <Group key={name} component="li" wrap="nowrap" align="flex-start">
              <ThemeIcon variant="light" size={40}>
                <Picture size={22} stroke={1.6} />
              </ThemeIcon>
              <div>
                <Group gap="xs">
                  <Anchor component={Link} href={href} fw={600}>
                    {name}
                  </Anchor>
                  {needed && <Tag tone="waiting">{words.needed}</Tag>}
                </Group>
                <Text size="sm" c="dimmed">
                  {hint}
                </Text>
              </div>
            </Group>
          ))}
        </Stack>
      </Card>
    </>
  );
}
