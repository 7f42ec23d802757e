import { Group, NativeSelect, TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import type { ChangeEvent } from "react";
import { useSearchParams } from "wouter";
import { text } from "../text";
import { roleOptions } from "./roles";
import { accountsText } from "./text";

/** The filter lives in the address, so that it is still there on the way back from an account. */
export function useAccountFilter() {
  const [address] = useSearchParams();
  const active = address.get("active");
  return {
    text: address.get("text"),
    role: roleOptions.find(({ value }) => value === address.get("role"))?.value,
    group: address.get("group"),
    active: active ? active === "yes" : undefined,
  };
}

export function AccountFilters({ groups }: { groups: string[] }) {
  const [address, setAddress] = useSearchParams();

  const field = (name: string) => ({
    value: address.get(name) ?? "",
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) {
      const next = new URLSearchParams(address);
      if (target.value) next.set(name, target.value);
      else next.delete(name);
      setAddress(next, { replace: true });
    },
  });

  const select = (name: string, label: string, options: { value: string; label: string }[]) => (
    <NativeSelect
      label={label}
      flex="1 1 96px"
      miw={0}
      data={[{ value: "", label: accountsText.any }, ...options]}
      {...field(name)}
    />
  );

  return (
    <Group role="search" gap="xs">
      <TextInput
        type="search"
        label={accountsText.search}
        placeholder={text.findPerson}
        leftSection={<IconSearch size={16} />}
        flex="3 1 280px"
        {...field("text")}
      />
      {select("role", accountsText.role, roleOptions)}
      {select(
        "group",
        accountsText.group,
        groups.map((name) => ({ value: name, label: name })),
      )}
      {select("active", accountsText.status, [
        { value: "yes", label: accountsText.active },
        { value: "no", label: accountsText.inactive },
      ])}
    </Group>
  );
}
