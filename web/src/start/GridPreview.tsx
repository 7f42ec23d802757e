import { Paper, Text } from "@mantine/core";
import type { gridSeats } from "./grid";
import { startText } from "./text";

const PITCH = 36;

export function GridPreview({ seats }: { seats: ReturnType<typeof gridSeats> }) {
  const [first, last] = [seats[0], seats.at(-1)];
  if (!first || !last) return null;
  return (
    <Paper bg="var(--page)" p="sm" radius="md" withBorder={false} ta="center">
      <svg
        aria-hidden="true"
        width="100%"
        height={Math.min(last.y * PITCH, 220)}
        viewBox={`0.5 0.5 ${last.x} ${last.y}`}
        fontSize={0.28}
        textAnchor="middle"
      >
        {seats.map(({ label, x, y }) => (
          <g key={label}>
            <rect
              x={x - 0.42}
              y={y - 0.42}
              width={0.84}
              height={0.84}
              rx={0.2}
              fill="var(--free)"
              stroke="var(--free-edge)"
              strokeWidth={0.04}
            />
            <text x={x} y={y + 0.1} fill="var(--free-ink)">
              {label}
            </text>
          </g>
        ))}
      </svg>
      <Text role="status" size="sm">
        {startText.seats.summary(seats.length, first.label, last.label)}
      </Text>
    </Paper>
  );
}
