import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { client } from "../api/client";
import { FormDialog } from "../forms/FormDialog";
import { type Person, personName } from "../forms/PersonSelect";
import { AccountErase } from "./mutations";
import { accountsText } from "./text";

type Props = { person: Person; onDone: () => void; onClose: () => void };

/** Asks for the username, so that nobody is erased by a slip. */
export function EraseDialog({ person, ...dialog }: Props) {
  const words = accountsText.erase;
  const form = useForm({
    initialValues: { typed: "" },
    validate: { typed: (typed) => (typed.trim() === person.username ? null : words.mismatch) },
  });
  return (
    <FormDialog
      {...dialog}
      title={words.title(personName(person))}
      intro={words.hint}
      submit={words.submit}
      danger
      form={form}
      send={() => client.mutation(AccountErase, { input: { id: person.id } })}
    >
      <TextInput
        label={words.confirm(person.username)}
        data-autofocus
        autoComplete="off"
        autoCapitalize="none"
        {...form.getInputProps("typed")}
      />
    </FormDialog>
  );
}
