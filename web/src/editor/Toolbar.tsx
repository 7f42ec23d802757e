import { UnstyledButton } from "@mantine/core";
import {
  type Icon,
  IconBooks,
  IconDoor,
  IconGridDots,
  IconHandStop,
  IconLetterT,
  IconPhoto,
  IconPicnicTable,
  IconPointer,
  IconRectangle,
  IconWall,
  IconWindow,
} from "@tabler/icons-react";
import type { Bench } from "./bench";
import classes from "./Editor.module.css";
import type { Tool } from "./model/pieces";
import { editorText } from "./text";

const tools: [Tool, Icon][] = [
  ["select", IconPointer],
  ["pan", IconHandStop],
  ["rows", IconGridDots],
  ["tables", IconPicnicTable],
  ["WALL", IconWall],
  ["WINDOW", IconWindow],
  ["DOOR", IconDoor],
  ["SHELF", IconBooks],
  ["TABLE", IconRectangle],
  ["LABEL", IconLetterT],
  ["image", IconPhoto],
];

export function Toolbar({ bench }: { bench: Bench }) {
  return (
    <fieldset className={classes.tools} aria-label={editorText.toolbar}>
      {tools.map(([tool, Picture]) => (
        <UnstyledButton key={tool} aria-pressed={tool === bench.tool} onClick={() => bench.setTool(tool)}>
          <Picture size={20} stroke={1.6} aria-hidden />
          {editorText.tools[tool]}
        </UnstyledButton>
      ))}
    </fieldset>
  );
}
