import { NativeSelect } from "@mantine/core";
import { startText } from "./text";

type Props = {
  step: "building" | "room";
  items: { id: string; name: string }[];
  chosen: { id: string } | undefined;
  onChoose: (id: string) => void;
};

/** Offers to go on with what exists, so that nothing need be made twice. */
export function ChoiceSelect({ step, items, chosen, onChoose }: Props) {
  if (items.length === 0) return null;
  return (
    <NativeSelect
      label={startText.steps[step]}
      data={[
        ...items.map(({ id, name }) => ({ value: id, label: name })),
        { value: "", label: startText[step].another },
      ]}
      value={chosen?.id ?? ""}
      onChange={({ target }) => onChoose(target.value)}
    />
  );
}
