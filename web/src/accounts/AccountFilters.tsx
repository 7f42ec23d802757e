import { Group, NativeSelect, TextInput } from "@mantine/core";
import { IconSearch } from "@tabler/icons-react";
import type { ChangeEvent } from "react";
import { useSearchValues } from "../address/useSearchValues";
import { text } from "../text";
import { roleOptions } from "./roles";
import { accountsText } from "./text";

type Choice = "text" | "role" | "group" | "active";

/** The filter lives in the address, so that it is still there on the way back from an account. */
export function useAccountFilter() {
  const { text, role, group, active } = useSearchValues<Choice>().values;
  return {
    text,
    role: roleOptions.find(({ value }) => value === role)?.value,
    group,
    active: active ? active === "yes" : undefined,
  };
}

export function AccountFilters({ groups }: { groups: string[] }) {
  const { values, change } = useSearchValues<Choice>();
  const field = (name: Choice) => ({
    value: values[name] ?? "",
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      change({ [name]: target.value || undefined }),
  });
  const select = (name: Choice, label: string, options: { value: string; label: string }[]) => (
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
