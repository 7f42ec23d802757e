import { useEffect, useEffectEvent } from "react";
import type { Problem } from "../api/problem";

/** The part of a `useForm` whose values are named as the API names its inputs. */
export type Fields = {
  values: object;
  validate: () => { hasErrors: boolean };
  setFieldError: (field: string, error: string) => void;
  getInputNode: (field: string) => HTMLElement | null;
};

/** Shows a refusal at the field that it names, and goes there. Returns any other problem, for an alert. */
export function useBlame(form: Fields | undefined, problem: Problem | undefined): Problem | undefined {
  const blamed = form && problem?.field && problem.field in form.values ? problem : undefined;
  const show = useEffectEvent(({ field = "", detail }: Problem) => {
    form?.setFieldError(field, detail);
    const input = form?.getInputNode(field);
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: "center" });
  });
  useEffect(() => blamed && show(blamed), [blamed]);
  return blamed ? undefined : problem;
}
