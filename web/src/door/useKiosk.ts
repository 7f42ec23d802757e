import { useRef, useState } from "react";
import type { OperationResult } from "urql";
import { client } from "../api/client";
import { describeFailure, describeRefusal } from "../api/problem";
import type { Seat } from "../map/seat";
import { bestOf } from "./freeSeats";
import { useCardReader } from "./useCardReader";
import { useTurns } from "./useTurns";
import { type Action, ActMutation, type KioskAnswer, type Visit, VisitQuery } from "./visit";

type Request = PromiseLike<OperationResult<{ result: KioskAnswer | null }>>;

export type Kiosk = ReturnType<typeof useKiosk>;

/** Serves one reader at a time. Their card opens a visit, and the same card again takes the marked action. */
export function useKiosk(isKiosk: boolean, freeSeats: Seat[], now: number) {
  const [visit, setVisit] = useState<Visit>();
  const steps = useRef(0);

  function show(next: Omit<Visit, "step"> | undefined) {
    steps.current++;
    setVisit(next && { ...next, step: steps.current });
  }
  const clear = () => show(undefined);

  async function send(from: Omit<Visit, "step">, request: Request, action?: Action) {
    show({ ...from, pending: true, problem: undefined });
    const step = steps.current;
    const { data, error } = await request;
    // The visit has been cleared meanwhile, or is someone else's.
    if (step !== steps.current) return;

    const refusal = data?.result?.userErrors[0];
    const problem = error ? describeFailure(error) : refusal && describeRefusal(refusal);
    const next = { ...from, ...data?.result?.visit, problem };
    if (action && !problem) return show({ ...next, actions: [], done: action });
    const refusedIds = refusal && from.seatId ? [...from.refusedIds, from.seatId] : from.refusedIds;
    const untried = freeSeats.filter(({ id }) => !refusedIds.includes(id));
    show({ ...next, refusedIds, seatId: bestOf(untried, now)?.id });
  }

  const maySit = visit?.actions.includes("SIT_DOWN") ?? false;
  const seat = maySit ? freeSeats.find(({ id }) => id === visit?.seatId) : undefined;
  const actions = maySit && !seat ? [] : (visit?.actions ?? []);
  const { marked, isSteady, lasts } = useTurns(visit?.step, actions, clear);

  function act(action: Action) {
    if (!visit || visit.pending) return;
    const input = { card: visit.card, action, seatId: seat?.id };
    send(visit, client.mutation(ActMutation, { input }), action);
  }

  useCardReader((card) => {
    if (!isKiosk) return;
    const isSame = card === visit?.card;
    if (isSame && (visit.pending || !isSteady())) return;
    if (isSame && marked) act(marked);
    else send({ card, actions: [], refusedIds: [] }, client.query(VisitQuery, { card }));
  });

  const choosing = visit && maySit && !visit.pending ? visit : undefined;
  function pick(label: string) {
    const picked = freeSeats.find((each) => each.label === label);
    if (choosing && picked) show({ ...choosing, seatId: picked.id, problem: undefined });
  }

  return {
    visit,
    actions,
    marked,
    lasts,
    seat,
    act,
    clear,
    pick: maySit ? pick : undefined,
    prolong: () => choosing && show(choosing),
  };
}
