import * as fc from "fast-check";
import { expect, test } from "vitest";
import { WordIndex } from "./index.ts";

const entries = Object.entries({
  create_issue: "Opens an issue in a GitHub repository.",
  close_issue: "Closes an issue.",
  turn_on: "Switches a lamp.",
  turn_off: "Switches a lamp.",
  drawChart: "Plots numbers.",
  ledger: "Keeps financial records, and helps with them.",
  subtitles: "Downloads captions from youtube.",
  weekly: "根据工作记录生成周报",
}).map(([name, text]) => ({ name, text }));

const search = (query, among = entries) =>
  new WordIndex(among)
    .search(query, 10)
    .map(({ key, confident }) => ({ ...among[key], confident }));

test.for([
  ["closing issues", "close_issue"],
  ["github", "create_issue"],
  ["YouTube", "subtitles"],
  ["turn_off", "turn_off"],
  ["plotNumbers", "drawChart"],
  ["flowchart", "drawChart"],
  ["finance", "ledger"],
  ["please help with captions", "subtitles"],
  ["帮我写周报", "weekly"],
])("%s finds %s first", ([query, name]) => {
  expect(search(query)[0].name).toBe(name);
});

test("only a match of much of the request, and by its own words, is confident", () => {
  const confident = (query) => search(query).flatMap((hit) => (hit.confident ? hit.name : []));

  expect(confident("Please open a GitHub issue")).toEqual(["create_issue"]);
  expect(confident("captions")).toEqual(["subtitles"]);
  for (const query of ["flowchart", "help", "a lamp for my bicycle", "phone numbers of vets"]) {
    expect(search(query)).not.toEqual([]);
    expect(confident(query)).toEqual([]);
  }
});

test("none of a crowd of equal matches is confident, but one that stands out of it is", () => {
  const things = "users teams files notes tasks pages cards".split(" ");
  const crowd = things.map((thing) => ({ name: `list_${thing}`, text: "" }));

  expect(search("list", crowd).filter(({ confident }) => confident)).toEqual([]);
  expect(search("list my notes", crowd).filter(({ confident }) => confident)).toMatchObject([
    { name: "list_notes" },
  ]);
});

test("the hits are the entries that share a word, best first, and a limit only cuts them", async () => {
  const words = fc.array(fc.constantFrom("oak", "elm", "fir", "yew", "ash"), { maxLength: 6 });
  await fc.assert(
    fc.property(fc.array(words, { maxLength: 20 }), words, fc.nat(8), (texts, query, limit) => {
      const index = new WordIndex(texts.map((text) => ({ name: "", text: text.join(" ") })));
      const hits = index.search(query.join(" "), 100);

      const sharing = [...texts.keys()].filter((key) =>
        texts[key].some((word) => query.includes(word)),
      );
      expect(new Set(hits.map(({ key }) => key))).toEqual(new Set(sharing));
      expect(hits).toEqual(hits.toSorted((a, b) => b.score - a.score || a.key - b.key));
      expect(index.search(query.join(" "), limit)).toEqual(hits.slice(0, limit));
    }),
    { seed: 1 },
  );
});
