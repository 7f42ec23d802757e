import { ActionIcon } from "@mantine/core";
import { IconMaximize, IconMinus, IconPlus } from "@tabler/icons-react";
import type { Camera } from "./camera";
import classes from "./FloorMap.module.css";
import { mapText } from "./text";

const STEP = 1.6;

export function ZoomButtons({ camera }: { camera: Camera }) {
  const buttons = [
    { name: mapText.zoomOut, Picture: IconMinus, act: () => camera.zoomBy(1 / STEP) },
    { name: mapText.zoomIn, Picture: IconPlus, act: () => camera.zoomBy(STEP) },
    { name: mapText.fit, Picture: IconMaximize, act: camera.showWholeRoom },
  ];
  return (
    <ActionIcon.Group className={classes.zoom}>
      {buttons.map(({ name, Picture, act }) => (
        <ActionIcon key={name} variant="default" size={38} aria-label={name} title={name} onClick={act}>
          <Picture size={18} />
        </ActionIcon>
      ))}
    </ActionIcon.Group>
  );
}
