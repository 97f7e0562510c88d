// Serves the built web app. Any address that is not a file is one of its views.
import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

/** Remote images are allowed because a reader may ask for one; none loads without a click. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: https:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

export function webApp(): RequestListener {
  // Beside the bundle. When the server runs from source, Vite serves the app.
  const folder = fileURLToPath(new URL("../admin", import.meta.url));
  if (!existsSync(folder)) {
    return (_request, response) => void response.writeHead(404).end("The web app is not built.");
  }
  return sirv(folder, {
    single: true,
    ignores: ["^/assets/"],
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const isHashed = path.startsWith("/assets/");
      response.setHeader("cache-control", isHashed ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("content-security-policy", CONTENT_SECURITY_POLICY);
    },
  });
}
