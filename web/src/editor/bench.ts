import type { Dispatch } from "react";
import type { FloorImageControl } from "./image/useFloorImage";
import type { Action, Draft } from "./model/draft";
import type { Settings, Tool } from "./model/pieces";

/** What the parts of the editor share. */
export type Bench = {
  draft: Draft;
  dispatch: Dispatch<Action>;
  tool: Tool;
  setTool: (tool: Tool) => void;
  settings: Settings;
  changeSettings: (change: Partial<Settings>) => void;
  floor: FloorImageControl;
};

export const CANVAS_ID = "plan-canvas";

/** Hands the keyboard back to the plan, so that the arrows move what a button has just made or chosen. */
export const focusCanvas = () => document.getElementById(CANVAS_ID)?.focus({ preventScroll: true });
