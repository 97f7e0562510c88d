import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from "node:crypto";

const CIPHER = "aes-256-gcm";
const FORMAT = "v1";
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts what Cadre must be able to read again, with a key kept outside the database. */
export class Vault {
  readonly #key: Buffer;

  constructor(secretKey: string) {
    this.#key = Buffer.from(hkdfSync("sha256", secretKey, "", "cadre vault", 32));
  }

  /** `holder` names the row, so that a sealed value is useless if copied to another. */
  seal(secret: string, holder: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, iv).setAAD(Buffer.from(holder));
    const encrypted = Buffer.concat([cipher.update(secret, "utf8"), cipher.final()]);
    return `${FORMAT}.${Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString("base64url")}`;
  }

  /** Undefined when it was sealed with another key. */
  open(sealed: string, holder: string): string | undefined {
    const bytes = Buffer.from(sealed.slice(FORMAT.length + 1), "base64url");
    const decipher = createDecipheriv(CIPHER, this.#key, bytes.subarray(0, IV_BYTES))
      .setAAD(Buffer.from(holder))
      .setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    const decrypted = decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES));
    try {
      return Buffer.concat([decrypted, decipher.final()]).toString("utf8");
    } catch {
      return undefined;
    }
  }
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

/** A token is random and long, so a fast hash protects it as well as a slow one would. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}
