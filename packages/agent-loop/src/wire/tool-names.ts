import { portableId } from "./call-ids.ts";

const ACCEPTED = /^[A-Za-z][\w-]{0,63}$/;
const MAX_STEM_LENGTH = 54;

/** The name itself where every provider takes it. Otherwise a hash keeps it apart from others. */
export function wireName(name: string): string {
  if (ACCEPTED.test(name)) return name;
  const stem = name.replace(/[^\w-]/g, "_").replace(/^(?![A-Za-z])/, "t");
  return `${stem.slice(0, MAX_STEM_LENGTH)}_${portableId(name)}`;
}
