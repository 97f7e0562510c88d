export interface ImportProblem {
  path: string;
  message: string;
  /** False when it came in, adjusted. */
  skipped: boolean;
}

export function skipped(path: string, message: string): ImportProblem {
  return { path, message, skipped: true };
}

export function adjusted(path: string, message: string): ImportProblem {
  return { path, message, skipped: false };
}
