// Compares the schema with the one that outside clients may rely on, and records it there unless it breaks them.
import { readFileSync, writeFileSync } from "node:fs";
import {
  BreakingChangeType,
  buildSchema,
  findSchemaChanges,
  lexicographicSortSchema,
  parse,
  print,
  printSchema,
  visit,
} from "graphql";

const published = new URL("../../graph/published.graphql", import.meta.url);
const read = (file: URL) => buildSchema(readFileSync(file, "utf8"));
const schema = read(new URL("../schema.graphql", import.meta.url));

const changes = process.env.BREAK ? [] : findSchemaChanges(read(published), schema);
const breaks = changes.filter(({ type }) => type in BreakingChangeType);
if (breaks.length > 0) {
  console.error(breaks.map(({ description }) => description).join("\n"));
  console.error(
    "That would break clients. If users gain by it, give the upgrade step in CHANGELOG.md and run `make schema BREAK=1`.",
  );
  process.exit(1);
}

const bare = visit(parse(printSchema(lexicographicSortSchema(schema))), {
  leave: (node) => ("description" in node ? { ...node, description: undefined } : node),
});
writeFileSync(published, `${print(bare)}\n`);
