// Work is done in pieces: each is one statement's worth, and holds up other requests only briefly.

const MAX_BATCH_ITEMS = 100;
const MAX_BATCH_BYTES = 2_000_000;

export function* batches<Item>(
  items: Iterable<Item>,
  bytesOf: (item: Item) => number = () => 0,
): Generator<Item[]> {
  let batch: Item[] = [];
  let bytes = 0;
  for (const item of items) {
    batch.push(item);
    bytes += bytesOf(item);
    if (batch.length < MAX_BATCH_ITEMS && bytes < MAX_BATCH_BYTES) continue;
    yield batch;
    batch = [];
    bytes = 0;
  }
  if (batch.length > 0) yield batch;
}
