import { QrCode } from "../ui/QrCode";
import type { LabelledSeat } from "./operations";
import classes from "./Sheets.module.css";
import { labelText } from "./text";

/** The style sheet has each paper's measures. */
const labelsPerSheet = { a4: 21, letter: 10 };

export type Paper = keyof typeof labelsPerSheet;

type Props = { paper: Paper; address: string; room: string; seats: LabelledSeat[] };

/** The labels as they will be printed. While they are shown, the page prints nothing else. */
export function Sheets({ paper, address, room, seats }: Props) {
  const size = labelsPerSheet[paper];
  const starts = Array.from({ length: Math.ceil(seats.length / size) }, (_, sheet) => sheet * size);
  return (
    <div className={classes.sheets} data-paper={paper}>
      <style>{`@page { size: ${paper}; margin: 0 }`}</style>
      {starts.map((start, index) => (
        <ul key={start} aria-label={labelText.sheet(index + 1)}>
          {seats.slice(start, start + size).map(({ id, label, code }) => (
            <li key={id}>
              <QrCode
                value={`${address}/seats/${encodeURIComponent(id)}#${code}`}
                name={labelText.qr(label)}
              />
              <div>
                <span>{room}</span>
                <b style={{ fontSize: `${Math.max(1, Math.min(3.6, 13 / label.length))}em` }}>{label}</b>
                <small>{labelText.scan}</small>
                <code>{code?.replace(/.{4}(?!$)/g, "$& ")}</code>
              </div>
            </li>
          ))}
        </ul>
      ))}
    </div>
  );
}
