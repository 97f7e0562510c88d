/** Its message is fit for a person or a model. */
export class OpenApiError extends Error {}

/** Leaves one operation out, where an OpenApiError refuses the whole description. */
export class Unsupported extends Error {}
