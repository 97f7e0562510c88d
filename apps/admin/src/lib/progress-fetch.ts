/** A fetch that says which share of its form is sent. Only XMLHttpRequest tells that. */
export function fetchWithProgress(
  onProgress: (share: number) => void,
  signal: AbortSignal,
): typeof fetch {
  return (url, options) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const request = new XMLHttpRequest();
      request.open("POST", url as string);
      request.responseType = "blob";
      for (const [name, value] of new Headers(options?.headers)) {
        request.setRequestHeader(name, value);
      }
      request.upload.addEventListener("progress", ({ loaded, total }) =>
        onProgress(loaded / total),
      );
      request.addEventListener("loadend", () => {
        const { status, response } = request;
        if (status === 0) return reject(new TypeError("The upload did not finish."));
        const headers = { "content-type": request.getResponseHeader("content-type") ?? "" };
        resolve(new Response(response, { status, headers }));
      });
      signal.addEventListener("abort", () => request.abort());
      request.send(options?.body as FormData);
    });
}
