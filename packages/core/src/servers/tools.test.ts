import * as fc from "fast-check";
import { expect, test } from "vitest";
import { modelName } from "./tools.ts";

test("any server and tool get a name that every model takes", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ maxLength: 200, size: "max" }));

  await fc.assert(
    fc.property(text, text, (server, tool) => {
      expect(modelName(server, tool)).toMatch(/^[A-Za-z][A-Za-z0-9_-]{0,63}$/);
    }),
    { seed: 1 },
  );
});
