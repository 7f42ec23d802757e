import { Button, FileButton, Group, Input, Slider, Text } from "@mantine/core";
import { useRef } from "react";
import { ProblemAlert } from "../../ui/ProblemAlert";
import type { Bench } from "../bench";
import { extentOf } from "../model/plan";
import { NumberField } from "../panel/NumberField";
import { editorText } from "../text";

const words = editorText.image;

export function ImagePanel({ bench: { floor, draft } }: { bench: Bench }) {
  const { image, uploading, problem, place } = floor;
  const forgetFile = useRef<() => void>(null);

  function upload(file: File | null) {
    const { x, y, width } = extentOf(draft.plan);
    if (file) floor.upload(file, { x, y, width: Math.max(width, 20) });
    // Otherwise the same file could not be chosen twice running.
    forgetFile.current?.();
  }

  return (
    <>
      <Group grow gap="xs">
        <FileButton accept="image/*" resetRef={forgetFile} onChange={upload}>
          {(props) => (
            <Button {...props} variant={image ? "default" : "filled"} loading={uploading}>
              {image ? words.replace : words.choose}
            </Button>
          )}
        </FileButton>
        {image && (
          <Button variant="default" disabled={uploading} onClick={floor.remove}>
            {words.remove}
          </Button>
        )}
      </Group>
      <ProblemAlert problem={problem} />
      {image && (
        <>
          <Group grow gap="xs" align="flex-end">
            <NumberField label={editorText.x} value={image.x} onChange={(x) => place({ x })} />
            <NumberField label={editorText.y} value={image.y} onChange={(y) => place({ y })} />
            <NumberField
              label={editorText.width}
              min={1}
              value={image.width}
              onChange={(width) => place({ width })}
            />
          </Group>
          <Input.Wrapper label={words.opacity} labelElement="div">
            <Slider
              thumbLabel={words.opacity}
              step={5}
              label={(percent) => `${percent}%`}
              value={Math.round(image.opacity * 100)}
              onChange={(percent) => place({ opacity: percent / 100 })}
            />
          </Input.Wrapper>
          <Text size="sm">{editorText.hints.placeImage}</Text>
        </>
      )}
      <Text size="sm" c="dimmed">
        {editorText.hints.image}
      </Text>
    </>
  );
}
