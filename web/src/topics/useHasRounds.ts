import { useEffect, useEffectEvent } from "react";
import { useViewer } from "../account/viewer";
import { graphql } from "../api/graphql";
import { useLatest } from "../api/useLatest";

const MenuQuery = graphql(`
  query RoundsInMenu {
    rounds {
      phase
      pick {
        id
      }
      supervisor {
        id
      }
    }
  }
`);

const noVariables = {};

/** Whether thesis topics belong in the viewer's menu. It asks again on their pages, where rounds are added and deleted. */
export function useHasRounds(location: string): boolean {
  const { role } = useViewer();
  const { data, reload } = useLatest(MenuQuery, noVariables);
  const visit = useEffectEvent((page: string) => /^\/topics(\/[^/]+)?$/.test(page) && reload());
  useEffect(() => void visit(location), [location]);
  return Boolean(
    data?.rounds.some(
      ({ phase, pick, supervisor }) => role === "ADMIN" || phase !== "CLOSED" || pick || supervisor,
    ),
  );
}
