import { useHotkeys, useSetState } from "@mantine/hooks";
import { useMemo, useState } from "react";
import type { Bench } from "./bench";
import { Canvas } from "./canvas/Canvas";
import classes from "./Editor.module.css";
import { Flaws } from "./Flaws";
import { Heading } from "./Heading";
import { useFloorImage } from "./image/useFloorImage";
import { flawsOf } from "./model/flaws";
import { defaultSettings, type Tool } from "./model/pieces";
import type { Room } from "./operations";
import { Panel } from "./panel/Panel";
import { Toolbar } from "./Toolbar";
import { editorText } from "./text";
import { useDraft } from "./useDraft";

export function Editor({ room }: { room: Room }) {
  const [draft, dispatch] = useDraft(room);
  const [tool, pickTool] = useState<Tool>("select");
  const [settings, changeSettings] = useSetState(defaultSettings(editorText.sampleWords));
  const floor = useFloorImage(room);
  const flaws = useMemo(() => flawsOf(draft.plan.seats), [draft.plan.seats]);
  const bench: Bench = { draft, dispatch, tool, setTool, settings, changeSettings, floor };

  function setTool(next: Tool) {
    pickTool(next);
    // A first number that was typed is for one block. The next would repeat its labels.
    if (next !== tool) changeSettings({ numbering: { ...settings.numbering, start: undefined } });
  }

  useHotkeys([
    ["mod+Z", () => dispatch({ type: "undo" })],
    ["mod+shift+Z", () => dispatch({ type: "redo" })],
    ["mod+Y", () => dispatch({ type: "redo" })],
  ]);

  return (
    <div className={classes.editor}>
      <Heading room={room} bench={bench} flawed={flaws.length > 0} />
      <Toolbar bench={bench} />
      <div className={classes.stage}>
        <Canvas bench={bench} flaws={flaws} />
        <Flaws bench={bench} flaws={flaws} />
      </div>
      <Panel bench={bench} />
    </div>
  );
}
