// A caller of Cadre's GraphQL API.
import type { OutgoingHttpHeaders } from "node:http";
import { json } from "node:stream/consumers";
import { post } from "./http.ts";

export interface Result<Field> {
  data?: Record<string, Field> | null;
  errors?: unknown[];
}

const SIGN_IN = `mutation SignIn($email: String!, $password: String!) {
  signIn(email: $email, password: $password) { id }
}`;

const CREATE_API_KEY = `mutation { createApiKey(input: { name: "bench" }) { secret } }`;

/** The value of an operation's only field. */
export function unwrap<Field>({ data, errors }: Result<Field>): Field {
  const [field] = Object.values(data ?? {});
  if (errors?.length || !field) throw new Error(`GraphQL error: ${JSON.stringify(errors)}`);
  return field;
}

export async function ask<Field = { id: string }>(
  url: string,
  headers: OutgoingHttpHeaders,
  query: string,
  variables?: object,
): Promise<Field> {
  const response = await post(`${url}/graphql`, { query, variables }, headers);
  return unwrap((await json(response)) as Result<Field>);
}

/** Signs in and returns the header that carries a new API key. */
export async function authorize(
  url: string,
  variables: { email: string; password: string },
): Promise<OutgoingHttpHeaders> {
  const response = await post(`${url}/graphql`, { query: SIGN_IN, variables }, { origin: url });
  unwrap((await json(response)) as Result<unknown>);
  const cookie = (response.headers["set-cookie"] ?? [])
    .map((line) => line.split(";")[0])
    .join("; ");
  const key = await ask<{ secret: string }>(url, { cookie, origin: url }, CREATE_API_KEY);
  return { authorization: `Bearer ${key.secret}` };
}
