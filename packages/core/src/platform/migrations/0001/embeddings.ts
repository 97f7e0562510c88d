export const EMBEDDINGS = `
  create table capability_vectors (
    model text not null,
    hash text not null,
    vector bytea not null,
    loaded_at timestamptz(3) not null,
    primary key (model, hash)
  );`;
