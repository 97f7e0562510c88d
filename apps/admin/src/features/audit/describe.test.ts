import { expect, test } from "vitest";
import { describe } from "./describe.ts";
import { entryTexts } from "./entry-texts.ts";

const plain = { refusal: null, fields: [], detail: null };

test("what has no words yet shows as the server named it", () => {
  const entry = { ...plain, operation: "memory.erase", refusal: "NEW", fields: ["constructor"] };
  expect(describe(entry, entryTexts.en)).toEqual({
    deed: "memory.erase",
    notes: "NEW · Field: constructor",
  });
});

test("the server's marks are translated, and names that look like them are not", () => {
  const grant = { ...plain, operation: "shareable.grant", detail: "EDIT: USE", fields: ["name"] };
  expect(describe(grant, entryTexts.zh).notes).toBe("可编辑: USE · 字段：名称");
  const change = { ...plain, operation: "group.update", detail: "added removed; removed added" };
  expect(describe(change, entryTexts.zh).notes).toBe("添加 removed; 移除 added");
});
