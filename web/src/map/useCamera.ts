import { useLayoutEffect, useRef, useState } from "react";
import { attachCamera, type Camera } from "./camera";
import type { Box } from "./geometry";

export function useCamera({ x, y, width, height }: Box, isStill = false) {
  const viewport = useRef<HTMLElement>(null);
  const plan = useRef<HTMLDivElement>(null);
  const [camera, setCamera] = useState<Camera>();

  useLayoutEffect(() => {
    if (!viewport.current || !plan.current) return;
    const attached = attachCamera(viewport.current, plan.current, { x, y, width, height }, isStill);
    setCamera(attached);
    return attached.detach;
  }, [x, y, width, height, isStill]);

  return { viewport, plan, camera };
}
