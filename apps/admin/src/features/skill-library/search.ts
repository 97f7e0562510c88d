// The filters of the library and of the store, as the address holds them.

const libraryChoices = {
  visibility: ["PRIVATE", "SHARED", "PUBLIC"],
  state: ["on", "off"],
  strict: [true],
  mine: [true],
  trash: [true],
} as const;

const storeChoices = { show: ["installed", "available"] } as const;

type Choices = Record<string, readonly unknown[]>;
type Chosen<Offered extends Choices> = { [Name in keyof Offered]?: Offered[Name][number] };
type Typed<Name extends string> = Partial<Record<Name, string>>;

export type LibrarySearch = Chosen<typeof libraryChoices> & Typed<"q" | "category" | "agent">;
export type StoreSearch = Chosen<typeof storeChoices> & Typed<"q" | "category">;

function read(search: Record<string, unknown>, choices: Choices, texts: string[]): object {
  const chosen = Object.entries(choices).map(([name, offered]) => [
    name,
    offered.find((choice) => choice === search[name]),
  ]);
  // The router reads ?q=2027 as a number.
  const typed = texts.map((name) => [name, search[name]?.toString() || undefined]);
  return Object.fromEntries([...chosen, ...typed]);
}

export function librarySearch(search: Record<string, unknown>): LibrarySearch {
  return read(search, libraryChoices, ["q", "category", "agent"]);
}

export function storeSearch(search: Record<string, unknown>): StoreSearch {
  return read(search, storeChoices, ["q", "category"]);
}
