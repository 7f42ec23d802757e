import { expect, test } from "vitest";
import type { Presence } from "../api/graphql";
import type { Policy } from "../policies/policy";
import { planPresence } from "./presencePlan";

const policy = (name: string, presence: Presence = "NONE") =>
  ({ id: name, name, yaml: "", presence }) as Policy;

const standard = policy("standard");
const quiet = policy("quiet");

const plan = (current: Policy, policies: Policy[], shared: Policy[], presence: Presence = "GATE") =>
  planPresence(presence, { roomName: "Hall", current, policies, shared: (each) => shared.includes(each) });

test("a policy that has that presence already is kept", () => {
  expect(plan(quiet, [quiet], [quiet], "NONE")).toMatchObject({ action: "keep" });
});

test("a room's own policy is edited", () => {
  expect(plan(quiet, [quiet], [])).toMatchObject({ action: "edit", id: "quiet" });
});

test("a shared policy and a preset are copied", () => {
  const copy = { action: "copy", name: "Hall", settings: { presence: "GATE" } };
  expect(plan(quiet, [quiet], [quiet])).toEqual(copy);
  expect(plan(standard, [standard], [])).toEqual(copy);
});

test("the copy from a broken attempt is used, unless another room has it", () => {
  const made = policy("Hall", "GATE");
  expect(plan(standard, [standard, made], [])).toMatchObject({ action: "use", id: "Hall" });
  expect(plan(standard, [standard, made], [made])).toMatchObject({ action: "copy", name: "Hall 2" });
});
