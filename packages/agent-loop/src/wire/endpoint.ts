/** Where a provider is. Neither value may appear in an error's message. */
export interface Endpoint {
  baseUrl: string;
  apiKey: string | null;
}
