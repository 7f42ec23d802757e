import { Alert, Checkbox, TextInput } from "@mantine/core";
import { IconAlertTriangle } from "@tabler/icons-react";
import { isLoopback, parseAddress } from "../api/publicAddress";
import { labelText } from "./text";

/** `accepted` says that the admin knows this very address to be a loopback. */
type Entry = { typed: string; accepted: boolean };

/** The address for the labels, if there is one that may be printed. */
export function fitToPrint({ typed, accepted }: Entry): string | undefined {
  const address = parseAddress(typed);
  return address && (accepted || !isLoopback(address)) ? address : undefined;
}

export function AddressField({ entry, onChange }: { entry: Entry; onChange: (entry: Entry) => void }) {
  const address = parseAddress(entry.typed);
  return (
    <>
      <TextInput
        label={labelText.address}
        description={labelText.addressHint}
        inputMode="url"
        maxLength={100}
        error={!address && labelText.badAddress}
        value={entry.typed}
        onChange={({ target }) => onChange({ typed: target.value, accepted: false })}
      />
      {address && isLoopback(address) && (
        <Alert color="danger" icon={<IconAlertTriangle />} title={labelText.loopback}>
          {labelText.loopbackHint}
          <Checkbox
            mt="sm"
            label={labelText.accept}
            checked={entry.accepted}
            onChange={({ target }) => onChange({ ...entry, accepted: target.checked })}
          />
        </Alert>
      )}
    </>
  );
}
