import { useDebouncedCallback } from "@mantine/hooks";
import { useRef, useState } from "react";
import { useClient } from "urql";
import { type Answer, useAction } from "../../api/useAction";
import { type FloorImage, RemoveImage, type Room, SetImage } from "../operations";
import { editorText } from "../text";
import { rasterise } from "./rasterise";

export type FloorImageControl = ReturnType<typeof useFloorImage>;

type Placement = Pick<FloorImage, "x" | "y" | "width" | "opacity">;

const placementOf = ({ x, y, width, opacity }: Placement) => ({ x, y, width, opacity });

/** The floor image is no part of the draft: each change to it is saved as it is made. */
export function useFloorImage(room: Room) {
  const client = useClient();
  const [image, setImage] = useState(room.floorImage ?? undefined);
  const [uploading, setUploading] = useState(false);
  const [unreadable, setUnreadable] = useState(false);
  const { run, problem } = useAction();
  const last = useRef(Promise.resolve(true));

  /** Requests go one at a time, so that the server ends up with the last. */
  function send(request: () => PromiseLike<Answer>) {
    setUnreadable(false);
    last.current = last.current.then(() => run(request()));
    return last.current;
  }

  const set = (change: Placement & { data?: string }) =>
    send(() => client.mutation(SetImage, { input: { roomId: room.id, ...change } }));
  const setSoon = useDebouncedCallback(set, { delay: 300, flushOnUnmount: true });

  function place(change: Partial<Placement>) {
    if (!image) return;
    const placement = placementOf({ ...image, ...change });
    setImage({ ...image, ...placement, height: (image.height * placement.width) / image.width });
    setSoon(placement);
  }

  /** A first image goes at `firstPlace`, and a replacement where the last one was. */
  async function upload(file: File, firstPlace: Omit<Placement, "opacity">) {
    setUploading(true);
    const raster = await rasterise(file).catch(() => undefined);
    setUnreadable(!raster);
    const placement = placementOf(image ?? { ...firstPlace, opacity: 0.5 });
    if (raster && (await set({ ...placement, data: raster.data }))) {
      setImage({ ...placement, dataUrl: raster.dataUrl, height: placement.width * raster.shape });
    }
    setUploading(false);
  }

  async function remove() {
    setSoon.flush();
    if (await send(() => client.mutation(RemoveImage, { id: room.id }))) setImage(undefined);
  }

  return {
    image,
    uploading,
    problem: unreadable ? editorText.image.unreadable : problem,
    place,
    upload,
    remove,
  };
}
