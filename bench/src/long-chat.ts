/// <reference lib="dom" />
// Times a conversation of 500 messages in a browser: opening it, and the frames while an answer streams.
// After `npm run build`: node bench/src/long-chat.ts [--traces FOLDER]
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { chromium, type Locator } from "@playwright/test";
import { CadreServer, freePort } from "../../e2e/server.ts";
import { calls, createDatabase, held, says, startModelServer } from "../../e2e/testkit.ts";
// oxlint-disable-next-line no-restricted-imports -- The benchmark is outside the workspace.
import startPostgres from "../../packages/testkit/src/global-setup.ts";
import playwright from "../../playwright.config.ts";

const MESSAGES = 500;
const TITLE = "The long conversation";
const LAST_WORDS = "That was the last answer.";
const TOKEN = { characters: 4, everyMs: 10 };
const admin = { email: "admin@example.com", password: "admin-password" };

const { values: options } = parseArgs({
  options: { traces: { type: "string" }, opens: { type: "string", default: "7" } },
});

function answer(number: number): string {
  const prose = `Job ${number} is slow because it reads **every order** before it filters them. An index on \`created_at\` lets the database skip most rows, as [the manual](https://example.com/indexes) explains. Measure it on a copy first, since the plan depends on the table's size.`;
  const list =
    "1. Add the index *concurrently*.\n2. Deploy the new query.\n3. Watch the slow log:\n   - for a day\n   - then weekly";
  const lines = Array.from(
    { length: 14 },
    (_, day) => `  totals[${day}] = await sumOrders(shop, { daysAgo: ${day} });`,
  );
  const code = ["```ts", `async function report${number}(shop: Shop) {`, ...lines, "}", "```"].join(
    "\n",
  );
  const rows = Array.from(
    { length: 5 },
    (_, row) => `| Query ${row} | ${number + 90 * row} ms | ${row + 2} ms |`,
  );
  const table = ["| Query | Before | After |", "| --- | --- | --- |", ...rows].join("\n");
  const details = [[list, code], [table], [code, prose], [list]][number % 4]!;
  return [`## Finding ${number}`, prose, ...details, "Tell me what the log says afterwards."].join(
    "\n\n",
  );
}

await using cleanup = new AsyncDisposableStack();
const stopPostgres = await startPostgres();
cleanup.defer(() => stopPostgres?.());
const database = cleanup.adopt(await createDatabase(), (it) => it.drop());
const dataDir = cleanup.adopt(await mkdtemp(join(tmpdir(), "cadre-bench-")), (it) =>
  rm(it, { recursive: true }),
);
const model = cleanup.adopt(await startModelServer(), (it) => it.close());
const server = new CadreServer(await freePort(), {
  CADRE_DATA_DIR: dataDir,
  DATABASE_URL: database.url,
  CADRE_ADMIN_EMAIL: admin.email,
  CADRE_ADMIN_PASSWORD: admin.password,
});
cleanup.defer(() => server.stop());
await server.start();
const browser = cleanup.adopt(await chromium.launch(playwright.use!.launchOptions), (it) =>
  it.close(),
);
const page = await browser.newPage({
  baseURL: server.url,
  viewport: playwright.use!.viewport,
  locale: "en-US",
});
page.setDefaultTimeout(120_000);
const devtools = await page.context().newCDPSession(page);

async function api<Data>(query: string, variables: object): Promise<Data> {
  const response = await page.request.post("/graphql", {
    headers: { origin: server.url },
    data: { query, variables },
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(JSON.stringify(errors));
  return data.result;
}

function mutate<Data>(name: string, input: object, fields = "id"): Promise<Data> {
  const type = `${name[0]!.toUpperCase()}${name.slice(1)}Input!`;
  return api(`mutation ($input: ${type}) { result: ${name}(input: $input) { ${fields} } }`, {
    input,
  });
}

/** Two turns in five call a tool. Returns the conversation's id and its number of turns. */
async function converse(): Promise<{ id: string; turns: number }> {
  const provider = await mutate<{ id: string }>("createProvider", {
    name: "local",
    baseUrl: model.baseUrl,
    models: model.models,
  });
  const settings = model.models.map((name) => ({ model: name, contextWindow: 1_000_000 }));
  await mutate("updateProvider", { id: provider.id, settings });
  const template =
    "Read the query plan, then compare the estimated rows with the real ones.\n".repeat(12);
  await mutate("createSkill", {
    name: "slow-queries",
    description: "Finds out why a query is slow",
    promptTemplate: template,
  });
  const agent = await mutate<{ id: string }>("createAgent", {
    name: "Support",
    context: { skills: { reset: "ALL" } },
  });

  let conversationId: string | undefined;
  for (let turns = 1, count = 0; ; turns++) {
    if (turns % 5 < 2 && count + 4 < MESSAGES) {
      model.script(calls({ name: "expand_skill", arguments: { name: "slow-queries" } }));
      count += 2;
    }
    count += 2;
    model.script(says(count < MESSAGES ? answer(turns) : `${answer(turns)}\n\n**${LAST_WORDS}**`));
    const text = conversationId
      ? `Why does job ${turns} take so long, and what should we change first?`
      : TITLE;
    const input = { agentId: agent.id, conversationId, text };
    ({ conversationId } = await mutate<{ conversationId: string }>(
      "sendMessage",
      input,
      "conversationId",
    ));
    await untilStored(conversationId!, count);
    if (count === MESSAGES) return { id: conversationId!, turns };
  }
}

async function untilStored(id: string, count: number): Promise<void> {
  const query =
    "query ($id: ID!) { result: conversation(id: $id) { lastRun { status } messages(last: 0) { totalCount } } }";
  for (;;) {
    const { lastRun, messages } = await api<{
      lastRun: { status: string };
      messages: { totalCount: number };
    }>(query, { id });
    if (["QUEUED", "RUNNING"].includes(lastRun.status)) continue;
    if (messages.totalCount === count) return;
    throw new Error(
      `The run is ${lastRun.status} with ${messages.totalCount} messages, not ${count}.`,
    );
  }
}

interface Timings {
  /** From the last click, or else from the start of navigation, until the end is painted as Markdown. */
  opened: Promise<number>;
}

/** Runs in the page, before the app. */
function watchOpening(lastWords: string): void {
  let start = 0;
  addEventListener("click", (event) => (start = event.timeStamp), true);
  (window as unknown as Timings).opened = new Promise((resolve) => {
    function look(): void {
      const bold = [...document.querySelectorAll("article:last-of-type strong")].at(-1);
      // A task that is queued during a frame runs once that has been painted.
      if (bold?.textContent === lastWords) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    }
    look();
  });
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  /** The thread's own time, which other programs on the machine do not lengthen. */
  tdur?: number;
  args?: { name?: string };
}

/** The CPU time of each task of the page's main thread, in ms. */
async function traced(name: string, action: () => Promise<unknown>): Promise<number[]> {
  const categories = ["disabled-by-default-devtools.timeline", "devtools.timeline"];
  await browser.startTracing(page, { categories });
  await action();
  const trace = await browser.stopTracing();
  if (options.traces)
    await writeFile(join(options.traces, `${name.replace(/\W+/g, "-")}.json`), trace);
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threads = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ pid, tid }) => `${pid}/${tid}`);
  return events
    .filter(({ name, pid, tid }) => name === "RunTask" && threads.includes(`${pid}/${tid}`))
    .map(({ tdur = 0 }) => tdur / 1000);
}

function cpuFigures(tasks: number[]): Record<string, number> {
  return {
    "CPU ms": Math.round(tasks.reduce((sum, task) => sum + task, 0)),
    "longest task, CPU ms": Math.round(tasks.reduce((most, task) => Math.max(most, task), 0)),
  };
}

/** The clock is read without a trace, which slows the page; one more opening is traced. */
async function timeOpening(
  name: string,
  prepare: () => Promise<unknown>,
  open: () => Promise<unknown>,
): Promise<object> {
  async function once(): Promise<number> {
    await open();
    return Math.round(await page.evaluate(() => (window as unknown as Timings).opened));
  }
  const times: number[] = [];
  while (times.length < Number(options.opens)) {
    await prepare();
    times.push(await once());
  }
  times.sort((a, b) => a - b);
  await prepare();
  const tasks = await traced(name, once);
  return {
    name,
    "median ms": times[times.length >> 1],
    "worst ms": times.at(-1),
    ...cpuFigures(tasks),
  };
}

/** From the press of Enter to the end of a long answer. Locators are idle meanwhile: they run in the page. */
async function stream(): Promise<void> {
  const reply = held();
  model.script(reply);
  await page.keyboard.press("Enter");
  await reply.started;
  const text = [0, 1, 2, 3].map(answer).join("\n\n");
  for (let at = 0; at < text.length; at += TOKEN.characters) {
    reply.say(text.slice(at, at + TOKEN.characters));
    await sleep(TOKEN.everyMs);
  }
  reply.finish();
  await page.waitForFunction(() => !document.querySelector("article[aria-busy=true]"), null, {
    polling: 200,
  });
  await sleep(500);
}

async function timeStreaming(name: string): Promise<object> {
  const type = (): Promise<void> =>
    page
      .locator("textarea[aria-label=Message]")
      .fill("And the rest?")
      .then(() => sleep(500));
  await type();
  // The browser reports each frame that takes over 50 ms.
  const frames = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const observer = new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    );
    observer.observe({ type: "long-animation-frame" });
    return durations;
  });
  await stream();
  const long = await frames.jsonValue();
  await type();
  const tasks = await traced(name, stream);
  return {
    name,
    "frames over 50 ms": long.length,
    "worst of them": Math.round(Math.max(0, ...long)),
    ...cpuFigures(tasks),
  };
}

async function showAll(turns: number): Promise<void> {
  while ((await page.locator("article").count()) < turns) {
    await page.locator("[role=log]").evaluate((pane) => pane.scrollTo(0, 0));
    await sleep(100);
  }
  await page.locator("[role=log]").evaluate((pane) => pane.scrollTo(0, pane.scrollHeight));
}

await api(
  "mutation ($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }",
  admin,
);
const conversation = await converse();
await page.addInitScript(watchOpening, LAST_WORDS);
const link: Locator = page.locator("nav a", { hasText: TITLE });
const load = (): Promise<unknown> => page.goto(`/chat/${conversation.id}`, { waitUntil: "commit" });
const leave = (): Promise<unknown> => page.goto("about:blank");

console.table([
  await timeOpening(
    "click in the app",
    () => page.goto("/chat", { waitUntil: "networkidle" }),
    () => link.click(),
  ),
  await timeOpening("load, files cached", leave, load),
  await timeOpening(
    "load, nothing cached",
    () => leave().then(() => devtools.send("Network.clearBrowserCache")),
    load,
  ),
]);
const asOpened = await timeStreaming("streaming, as opened");
// Each of its two answers has added a turn.
await showAll(conversation.turns + 2);
console.table([asOpened, await timeStreaming("streaming, all shown")]);
