import { useQuery } from "urql";
import { describeFailure } from "../api/problem";
import { LoadFailure } from "../ui/LoadFailure";
import { Loading } from "../ui/Loading";
import { NotFound } from "../ui/NotFound";
import { RoomView } from "./RoomView";
import { RoomQuery } from "./room";
import { roomText } from "./text";

export function RoomPage({ id }: { id: string }) {
  const [{ data, error }, reload] = useQuery({ query: RoomQuery, variables: { id } });
  const malformedId = error?.graphQLErrors[0]?.extensions.code === "BAD_INPUT";

  if (data?.room) return <RoomView room={data.room} onStale={reload} />;
  if (error && !malformedId) return <LoadFailure problem={describeFailure(error)} onRetry={reload} />;
  if (data || malformedId) return <NotFound title={roomText.notFound} hint={roomText.notFoundHint} />;
  return <Loading />;
}
