import { Stack, Title } from "@mantine/core";
import { useMemo } from "react";
import type { Bench } from "../bench";
import classes from "../Editor.module.css";
import { ImagePanel } from "../image/ImagePanel";
import { partOf } from "../model/plan";
import { editorText } from "../text";
import { Overview } from "./Overview";
import { SelectionPanel } from "./SelectionPanel";
import { ToolPanel } from "./ToolPanel";

/** The settings of the tool in hand, or of what is selected. */
export function Panel({ bench }: { bench: Bench }) {
  const { tool, draft } = bench;
  const part = useMemo(() => partOf(draft.plan, draft.selection), [draft.plan, draft.selection]);

  function content() {
    if (tool === "image") return <ImagePanel bench={bench} />;
    if (tool !== "select" && tool !== "pan") return <ToolPanel bench={bench} tool={tool} />;
    return <Overview bench={bench} />;
  }

  return (
    <section className={classes.panel} aria-label={editorText.panel}>
      {tool === "select" && draft.selection.size > 0 ? (
        <SelectionPanel key={[...draft.selection].join()} bench={bench} part={part} />
      ) : (
        <Stack gap="sm">
          <Title order={2} size="h5">
            {editorText.tools[tool]}
          </Title>
          {content()}
        </Stack>
      )}
    </section>
  );
}
