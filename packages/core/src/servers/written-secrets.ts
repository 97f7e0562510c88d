// Finds the usual places in which a key is written out in an address or among arguments.
import { soundsSecret } from "./foreign-text.ts";

const QUERY_PAIR = /(?<=[?&])([\w-]{1,100})=([^&#]+)/g;
const FLAG = /^--([\w-]{1,100})$/;
/** `--name=value`, `NAME=value`, or a header. */
const NAMED_VALUE = /^(-*)([\w-]{1,100})(=|:(?!\/\/) *)(.+)$/s;

/** Gives the text that is to stand in the secret's place. */
export type Replace = (label: string, value: string) => string;

function replaceIfSecret(label: string, value: string, replace: Replace): string {
  return soundsSecret(label) && !value.includes("${") ? replace(label, value) : value;
}

export function replaceInQuery(url: string, replace: Replace): string {
  return url.replace(
    QUERY_PAIR,
    (_, label: string, value: string) => `${label}=${replaceIfSecret(label, value, replace)}`,
  );
}

function replaceInValue(label: string, value: string, replace: Replace): string {
  const url = URL.parse(value);
  if (url?.password) return replaceIfSecret("url_with_password", value, replace);
  const text = replaceIfSecret(label, value, replace);
  return url?.host ? replaceInQuery(text, replace) : text;
}

export function replaceInArguments(args: readonly string[], replace: Replace): string[] {
  return args.map((arg, index) => {
    const flag = arg.startsWith("-") ? "" : (FLAG.exec(args[index - 1] ?? "")?.[1] ?? "");
    const [, dashes, label, joint, value] = NAMED_VALUE.exec(arg) ?? [];
    if (!label || soundsSecret(flag)) return replaceInValue(flag, arg, replace);
    return `${dashes}${label}${joint}${replaceInValue(label, value!, replace)}`;
  });
}
