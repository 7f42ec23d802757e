const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const MAX_ROWS = LETTERS.length;
export const MAX_COLUMNS = 50;

/** Seats A1, A2 and so on, a letter to each row. There are none for a size that is out of bounds. */
export function gridSeats(rows: number, columns: number) {
  if (!(rows >= 1 && rows <= MAX_ROWS && columns <= MAX_COLUMNS)) return [];
  return [...LETTERS.slice(0, rows)].flatMap((letter, row) =>
    Array.from({ length: columns }, (_, column) => ({
      label: `${letter}${column + 1}`,
      x: column + 1,
      y: row + 1,
    })),
  );
}
