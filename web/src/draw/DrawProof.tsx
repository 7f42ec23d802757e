import { Text } from "@mantine/core";
import classes from "./Draw.module.css";
import { drawText } from "./text";

type Props = {
  seedHash: string;
  seed: string | null;
  pseudonym?: string /** How turns follow from the seed. */;
  recipe?: string;
};

/** What anyone needs to check a draw's order for themselves. */
export function DrawProof({ seedHash, seed, pseudonym, recipe = drawText.proofAfter }: Props) {
  const facts = [
    [drawText.seedHash, seedHash],
    [drawText.seed, seed],
    [drawText.pseudonym, pseudonym],
  ].filter(([, value]) => value);

  return (
    <details className={classes.proof}>
      <summary>{drawText.proof}</summary>
      <Text size="xs" c="dimmed" mt={4}>
        {seed ? recipe : drawText.proofBefore}
      </Text>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
