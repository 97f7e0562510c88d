/** A problem that the user can fix. Its message is printed as it is, without a stack. */
export class LocalPostgresError extends Error {
  override name = "LocalPostgresError";
}

export const OR_BRING_YOUR_OWN = "Or set DATABASE_URL to a PostgreSQL of your own.";
