// Each step saves to the server. This tab keeps the rest: which room it is about, and what is typed but not sent.

import { useForm } from "@mantine/form";
import { useState } from "react";

const STORED_AS = "carrel-start";

/** An empty id means that a new one was asked for. */
type Progress = { buildingId?: string; roomId?: string; done?: boolean };

type Stored = Progress & { typed?: Record<string, unknown> };

export const progress = (): Stored => JSON.parse(sessionStorage.getItem(STORED_AS) ?? "{}");

export const remember = (part: Stored) =>
  sessionStorage.setItem(STORED_AS, JSON.stringify({ ...progress(), ...part }));

export const startAfresh = () => sessionStorage.removeItem(STORED_AS);

/** A form whose values outlive a reload, until `forget` says that the server has them. */
export function useDraft<Values extends Record<string, unknown>>(name: string, saved: Values) {
  const keep = (values: Values | undefined) => remember({ typed: { ...progress().typed, [name]: values } });
  const [initialValues] = useState(() => (progress().typed?.[name] as Values | undefined) ?? saved);
  const form = useForm({ initialValues, onValuesChange: keep });
  return { form, forget: () => keep(undefined) };
}

/** Which of the existing buildings or rooms a step is about. Undefined for a new one. */
export function useChoice<Item extends { id: string }>(
  key: "buildingId" | "roomId",
  items: Item[],
  likeliest: Item | undefined,
) {
  const [id, setId] = useState(progress()[key] ?? likeliest?.id);
  function choose(chosen: string) {
    remember({ [key]: chosen });
    setId(chosen);
  }
  return [items.find((item) => item.id === id), choose] as const;
}
