// Text from a server, on its way into the database, a reply or a prompt.

const MASK = "[secret]";
/** Shorter values, such as "true" or a region, would mask ordinary words. */
const MIN_SECRET_LENGTH = 6;

export function soundsSecret(name: string): boolean {
  return /key|token|secret|pass|auth|credential/i.test(name);
}

/** Storable, and no longer than the limit and a mark. */
export function bounded(text: string, maxLength: number, mark = "…"): string {
  const cut = text.length > maxLength ? text.slice(0, maxLength) + mark : text;
  return cut.replaceAll("\0", "").toWellFormed();
}

export type Mask = (text: string) => string;

/** Servers quote what they were sent, also without its "Bearer", and inside JSON or an address. */
export function masking(secrets: readonly (string | undefined)[]): Mask {
  const forms = secrets
    .flatMap((secret) => (secret ? [secret, secret.replace(/^\w+ +/, "")] : []))
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret.toWellFormed()),
    ]);
  const longestFirst = [...new Set(forms)].toSorted(
    (first, second) => second.length - first.length,
  );
  return (text) => longestFirst.reduce((masked, form) => masked.replaceAll(form, MASK), text);
}

/** As JSON. */
export function lengthOf(value: unknown): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    // It is nested too deeply to be written out.
    return Infinity;
  }
}
