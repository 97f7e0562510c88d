import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const main = join(import.meta.dirname, "../dist/server/main.js");
const compileCache = join(import.meta.dirname, "../node_modules/.cache/e2e");

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** The built server, as a process of its own. */
export class CadreServer {
  readonly url: string;
  /** Everything that it has printed. */
  output = "";
  readonly #env: NodeJS.ProcessEnv;
  #process: ChildProcess | undefined;

  constructor(port: number, settings: Record<string, string>) {
    this.url = `http://127.0.0.1:${port}`;
    // A developer's own settings, such as DATABASE_URL, must not reach it.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(CADRE_|DATABASE_URL$|HOST$)/.test(name),
    );
    this.#env = {
      ...Object.fromEntries(inherited),
      ...settings,
      PORT: String(port),
      NODE_COMPILE_CACHE: compileCache,
    };
  }

  async start(): Promise<void> {
    const child = spawn(process.execPath, [main, "start"], { env: this.#env });
    child.once("exit", () => (this.#process = undefined));
    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => (this.output += text));
    }
    while (this.#process) {
      const health = await fetch(`${this.url}/healthz`).catch(() => undefined);
      if (health?.ok) return;
      await sleep(20);
    }
    throw new Error(`The server ended before it was ready:\n${this.output}`);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (!this.#process) return;
    this.#process.kill(signal);
    await once(this.#process, "exit");
  }

  /** Comes back on the same port with the same data. */
  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal);
    await this.start();
  }
}
