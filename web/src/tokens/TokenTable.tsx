import { Button, Text } from "@mantine/core";
import { deskText } from "../desk/text";
import { personName } from "../forms/PersonSelect";
import { MINUTE } from "../time/duration";
import { useNow } from "../time/useNow";
import { timestamp } from "../time/zone";
import { type Column, DataTable } from "../ui/DataTable";
import { Tag } from "../ui/Tag";
import { scopes, type Token } from "./operations";
import { tokenText } from "./text";

type Props = {
  tokens: Token[];
  /** For the times of a token that serves no place. */
  usualZone: string;
  onRevoke: (token: Token) => void;
};

function Purpose({ token: { scope, room, building } }: { token: Token }) {
  return (
    <div>
      {tokenText.scopes[scope].name}
      {scopes[scope].place && (
        <Text size="sm" c="dimmed">
          {(room ?? building)?.name ?? tokenText.deletedPlace}
        </Text>
      )}
    </div>
  );
}

export function TokenTable({ tokens, usualZone, onRevoke }: Props) {
  const now = useNow(MINUTE);
  const nameOf = (token: Token) => token.name ?? tokenText.unnamed;
  const when = (instant: string, { room, building }: Token) =>
    timestamp(instant, (room?.building ?? building)?.timeZone ?? usualZone);

  function expiry(token: Token) {
    if (!token.expiresAt) return tokenText.never;
    return Date.parse(token.expiresAt) > now ? (
      when(token.expiresAt, token)
    ) : (
      <Tag tone="bad">{tokenText.expired}</Tag>
    );
  }

  const columns: Column<Token>[] = [
    { name: tokenText.name, cell: nameOf },
    { name: tokenText.scope, cell: (token) => <Purpose token={token} /> },
    { name: tokenText.owner, cell: ({ user }) => personName(user) },
    { name: tokenText.created, cell: (token) => when(token.createdAt, token) },
    { name: tokenText.expires, cell: expiry },
    {
      name: tokenText.actions,
      align: "end",
      cell: (token) => (
        <Button
          variant="default"
          size="xs"
          aria-label={tokenText.revokeTitle(nameOf(token))}
          onClick={() => onRevoke(token)}
        >
          {tokenText.revoke}
        </Button>
      ),
    },
  ];
  return <DataTable name={deskText.sections.tokens} columns={columns} rows={tokens} />;
}
