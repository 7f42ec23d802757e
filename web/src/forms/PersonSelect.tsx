import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useState } from "react";
import { graphql } from "../api/graphql";
import { useLoad } from "../api/useLoad";
import { text } from "../text";

const PeopleQuery = graphql(`
  query PeopleToChoose($text: String!) {
    users(filter: { text: $text }, first: 8) {
      nodes {
        id
        username
        name
      }
    }
  }
`);

export type Person = { id: string; username: string; name: string | null };

export const personName = ({ name, username }: Person) => (name ? `${name} (${username})` : username);

type Props = {
  label?: string;
  required?: boolean;
  value?: Person;
  onChange: (person: Person | undefined) => void;
};

/** Finds a person as staff type. */
export function PersonSelect({ label = text.person, required, value, onChange }: Props) {
  const [typed, setTyped] = useState("");
  const [search] = useDebouncedValue(value && typed === personName(value) ? value.username : typed, 200);
  const found = useLoad(PeopleQuery, { text: search }).data?.users?.nodes ?? [];
  const people = value && !found.some(({ id }) => id === value.id) ? [value, ...found] : found;

  return (
    <Select
      label={label}
      placeholder={text.findPerson}
      nothingFoundMessage={text.nobodyFound}
      required={required}
      searchable
      clearable={!required}
      filter={({ options }) => options}
      data={people.map((person) => ({ value: person.id, label: personName(person) }))}
      value={value?.id ?? null}
      onSearchChange={setTyped}
      onChange={(id) => onChange(people.find((person) => person.id === id))}
    />
  );
}
