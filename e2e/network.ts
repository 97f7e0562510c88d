import type { Page, Request } from "@playwright/test";

export interface Hold {
  /** The server has answered, and the page has not heard it yet. */
  reached: Promise<void>;
  /** Lets the held answers through, and all later ones. */
  release: () => void;
}

/** Picks the requests for one GraphQL operation. */
export function operation(name: string): (request: Request) => boolean {
  return (request) => request.postData()?.includes(`"operationName":"${name}"`) ?? false;
}

/** Keeps answers from the page, as a slow network would, so that a test can choose their order. */
export async function holdAnswers(page: Page, picks: (request: Request) => boolean): Promise<Hold> {
  const reached = Promise.withResolvers<void>();
  const released = Promise.withResolvers<void>();
  let holding = true;
  await page.route("**", async (route) => {
    if (!holding || !picks(route.request())) return route.fallback();
    const response = await route.fetch();
    reached.resolve();
    await released.promise;
    return route.fulfill({ response });
  });
  return {
    reached: reached.promise,
    release() {
      holding = false;
      released.resolve();
    },
  };
}
