// GraphiQL, for people who are signed in. All of it comes from this server.
import type { IncomingMessage, ServerResponse } from "node:http";
import { identify } from "@cadre/core/access";
import { newToken, type Platform } from "@cadre/core/platform";
import { sessionOf } from "./credentials.ts";

const FIRST_QUERY = `{
  viewer {
    name
  }
  agents {
    nodes {
      id
      name
    }
  }
}
`;

export async function serveGraphiql(
  platform: Platform,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const session = sessionOf(request);
  await platform.counters.read();
  if (!session || !(await identify(platform, session.kind, session.secret))) {
    response.writeHead(302, { location: "/" }).end();
    return;
  }

  // It weighs 9 MB, so it loads only when someone asks.
  const { renderGraphiQL } = await import("@graphql-yoga/render-graphiql");
  const page = renderGraphiQL({
    title: "Cadre GraphiQL",
    endpoint: "/graphql",
    defaultQuery: FIRST_QUERY,
    subscriptionsProtocol: "SSE",
    // A browser sends an Origin header with a POST only, and the cookie needs one.
    method: "POST",
    useGETForQueries: false,
  });
  const nonce = newToken();
  const policy = [
    "default-src 'self' data:",
    `script-src 'nonce-${nonce}' blob:`,
    "style-src 'unsafe-inline'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ];
  response.writeHead(200, {
    "content-type": "text/html; charset=utf-8",
    "cache-control": "no-store",
    "content-security-policy": policy.join("; "),
  });
  response.end(page.replace("<script>", `<script nonce="${nonce}">`));
}
