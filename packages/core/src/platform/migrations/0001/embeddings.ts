export const EMBEDDINGS = `select`;
