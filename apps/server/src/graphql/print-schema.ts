// Writes the committed SDL. `npm run generate` calls it.
import { writeFileSync } from "node:fs";
import { printSchema } from "graphql";
import { schema } from "./schema.ts";

writeFileSync(new URL("../../schema.graphql", import.meta.url), `${printSchema(schema)}\n`);
