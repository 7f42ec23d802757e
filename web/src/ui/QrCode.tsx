import { memo } from "react";
import { encode } from "uqr";

type Props = { value: string; name: string; className?: string };

/** Black on white in either colour scheme, as cameras expect. */
export const QrCode = memo(function QrCode({ value, name, className }: Props) {
  // Trying all eight masks would hold up a room's worth of labels, and any one of them scans.
  const { data, size } = encode(value, { ecc: "M", border: 3, maskPattern: 2 });
  const bars = data.flatMap((row, y) =>
    Array.from(
      row.map(Number).join("").matchAll(/1+/g),
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return (
    <svg role="img" aria-label={name} className={className} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="white" />
      <path d={bars.join("")} fill="black" />
    </svg>
  );
});
