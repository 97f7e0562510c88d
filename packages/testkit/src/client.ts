// A caller of Cadre's GraphQL API, over real HTTP.
import { createClient } from "graphql-sse";

export class GraphQLRefusal extends Error {
  readonly code: string;
  readonly field: string | undefined;
  readonly extensions: any;

  constructor({ message, extensions }: { message: string; extensions?: any }) {
    super(message);
    this.code = extensions?.code;
    this.field = extensions?.field;
    this.extensions = extensions;
  }
}

function onlyField({ data, errors }: any) {
  if (errors) throw new GraphQLRefusal(errors[0]);
  return Object.values<any>(data)[0];
}

export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;
  /** The body of everything that the server has told this caller. */
  readonly heard: string[] = [];

  /** Without headers it acts as a browser: it sends its origin and keeps its cookie. */
  constructor(url: string, headers: Record<string, string> = { origin: url }) {
    this.url = url;
    this.headers = { ...headers };
  }

  async post(query: string, variables?: object): Promise<any> {
    const response = await fetch(`${this.url}/graphql`, {
      method: "POST",
      headers: { "content-type": "application/json", ...this.headers },
      body: JSON.stringify({ query, variables }),
    });
    const [cookie] = response.headers.getSetCookie();
    if (cookie) this.headers.cookie = cookie.split(";")[0]!;
    const body = await response.text();
    this.heard.push(body);
    return JSON.parse(body);
  }

  /** The value of the operation's only field. It rejects with the first error. */
  async ask(query: string, variables?: object): Promise<any> {
    return onlyField(await this.post(query, variables));
  }

  /** Calls a mutation that takes `input`, whose type is named after it. */
  mutate(name: string, input: object, selection = "{ id }"): Promise<any> {
    const type = `${name[0]!.toUpperCase()}${name.slice(1)}Input`;
    return this.ask(`mutation ($input: ${type}!) { ${name}(input: $input) ${selection} }`, {
      input,
    });
  }

  async *subscribe(query: string, variables?: object): AsyncGenerator<any, void> {
    const { url, headers } = this;
    const client = createClient({ url: `${url}/graphql`, headers, retryAttempts: 0 });
    try {
      for await (const result of client.iterate({ query, variables: { ...variables } })) {
        this.heard.push(JSON.stringify(result));
        yield onlyField(result);
      }
    } finally {
      client.dispose();
    }
  }
}
