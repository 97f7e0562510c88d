import type { OperationContext } from "urql";

/**
 * urql sorts the keys of what it sends. The order of a schema's properties is that of the skill's
 * parameters, and a template can loop over a value's keys, so these go out as they were written.
 */
export function keepingKeyOrder(input: object): Partial<OperationContext> {
  return {
    fetch(url, init) {
      const request = { ...JSON.parse(init!.body as string), variables: { input } };
      return fetch(url, { ...init, body: JSON.stringify(request) });
    },
  };
}
