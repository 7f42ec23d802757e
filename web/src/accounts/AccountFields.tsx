import { NativeSelect, SimpleGrid, TagsInput, Textarea, TextInput } from "@mantine/core";
import { type UseFormReturnType, useForm } from "@mantine/form";
import type { FieldProps } from "../forms/field";
import { ListField } from "../forms/ListField";
import { apiLanguage, language, languageNames } from "../text/language";
import { type Account, useGroups } from "./account";
import { roleOptions } from "./roles";
import { accountsText } from "./text";

type Values = Pick<Account, "username" | "role" | "language" | "groups" | "attributes"> & {
  name: string;
  email: string;
};

export function useAccountForm(account?: Account) {
  return useForm<Values>({
    initialValues: {
      username: account?.username ?? "",
      name: account?.name ?? "",
      email: account?.email ?? "",
      role: account?.role ?? "READER",
      language: account?.language ?? apiLanguage[language],
      groups: account?.groups ?? [],
      attributes: account?.attributes ?? [],
    },
    validate: {
      attributes: (all) =>
        new Set(all.map(({ key }) => key)).size < all.length ? accountsText.attributes.twice : null,
    },
  });
}

const languages = (["en", "zh"] as const).map((each) => ({
  value: apiLanguage[each],
  label: languageNames[each],
}));

export function AccountFields({ form }: { form: UseFormReturnType<Values> }) {
  const groups = useGroups().data?.groups ?? [];
  const words = accountsText;
  return (
    <>
      <SimpleGrid type="container" cols={{ base: 1, "480px": 2 }}>
        <TextInput
          label={words.username}
          required
          data-autofocus
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
          {...form.getInputProps("username")}
        />
        <TextInput label={words.name} autoComplete="off" {...form.getInputProps("name")} />
        <TextInput
          label={words.email}
          inputMode="email"
          autoComplete="off"
          autoCapitalize="none"
          {...form.getInputProps("email")}
        />
        <NativeSelect label={words.language} data={languages} {...form.getInputProps("language")} />
      </SimpleGrid>
      <NativeSelect
        label={words.role}
        description={words.roleHints[form.values.role]}
        data={roleOptions}
        {...form.getInputProps("role")}
      />
      <TagsInput
        label={words.groups}
        description={words.groupsHint}
        splitChars={[]}
        limit={20}
        data={groups.map(({ name }) => name)}
        {...form.getInputProps("groups")}
      />
      <AttributesField {...form.getInputProps("attributes")} />
    </>
  );
}

function AttributesField(field: FieldProps<Account["attributes"]>) {
  const words = accountsText.attributes;
  return (
    <ListField
      {...field}
      label={words.label}
      description={words.hint}
      add={words.add}
      rowName={words.row}
      blank={{ key: "", value: "" }}
    >
      {({ key, value }, change) => (
        <>
          <TextInput
            aria-label={words.key}
            placeholder={words.key}
            required
            flex={1}
            value={key}
            onChange={({ target }) => change({ key: target.value })}
          />
          <Textarea
            aria-label={words.value}
            placeholder={words.value}
            rows={value.split("\n").length}
            flex={2}
            value={value}
            onChange={({ target }) => change({ value: target.value })}
          />
        </>
      )}
    </ListField>
  );
}
