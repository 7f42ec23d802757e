import { ActionIcon, Box, Button, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { IconArrowBackUp, IconArrowForwardUp, IconChevronLeft } from "@tabler/icons-react";
import { useState } from "react";
import { Link } from "wouter";
import { roomAddresses } from "../desk/addresses";
import { text } from "../text";
import type { Bench } from "./bench";
import classes from "./Editor.module.css";
import { isUnsaved } from "./model/draft";
import type { Room } from "./operations";
import { SaveDialog } from "./saving/SaveDialog";
import { editorText } from "./text";

export function Heading({ room, bench, flawed }: { room: Room; bench: Bench; flawed: boolean }) {
  const { draft, dispatch } = bench;
  const [saving, setSaving] = useState(false);
  const unsaved = isUnsaved(draft);
  useDocumentTitle(text.pageTitle(editorText.title(room.name)));
  const steps = [
    { type: "undo", Picture: IconArrowBackUp, pile: draft.past },
    { type: "redo", Picture: IconArrowForwardUp, pile: draft.future },
  ] as const;

  return (
    <div className={classes.heading}>
      <ActionIcon
        component={Link}
        href={roomAddresses(room.id).settings}
        variant="subtle"
        size={36}
        aria-label={editorText.back}
      >
        <IconChevronLeft />
      </ActionIcon>
      <Box flex={1} miw={0}>
        <Title size="h5" lineClamp={1}>
          {editorText.title(room.name)}
        </Title>
        <Text role="status" size="xs" c="dimmed" truncate>
          {editorText.seats(draft.plan.seats.length)} · {unsaved ? editorText.unsaved : text.saved}
        </Text>
      </Box>
      <ActionIcon.Group>
        {steps.map(({ type, Picture, pile }) => (
          <ActionIcon
            key={type}
            variant="default"
            size={36}
            aria-label={editorText[type]}
            title={editorText[type]}
            disabled={pile.length === 0}
            onClick={() => dispatch({ type })}
          >
            <Picture size={18} />
          </ActionIcon>
        ))}
      </ActionIcon.Group>
      <Button px="sm" disabled={!unsaved || flawed} onClick={() => setSaving(true)}>
        {text.save}
      </Button>
      {saving && <SaveDialog roomId={room.id} bench={bench} onClose={() => setSaving(false)} />}
    </div>
  );
}
