import type { Problem } from "./contract";

/** What the patient is told. Each kind has a title and a sentence in every language. */
export type FailureKind =
  "offline" | "busy" | "unavailable" | "interrupted" | "broken" | "linkExpired" | "linkUnknown" | "unpaired";

const PASSING: readonly FailureKind[] = ["offline", "busy", "unavailable", "interrupted"];
const RETRY_AFTER_S = 3;

const KIND_OF_PROBLEM: Record<string, FailureKind> = {
  busy: "busy",
  livekit_key_mismatch: "broken",
  link_expired: "linkExpired",
  link_unknown: "linkUnknown",
  no_credential: "unpaired",
  unknown_credential: "unpaired",
};

/** Its message is the technical cause, which is shown in small print. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    cause: string,
    readonly retryAfterS = RETRY_AFTER_S,
  ) {
    super(cause);
  }

  /** Whether trying again can help without anyone mending the installation. */
  get mayPass(): boolean {
    return PASSING.includes(this.kind);
  }

  static ofProblem(problem: Problem, response: Response): Failure {
    const kind = KIND_OF_PROBLEM[problem.code] ?? (response.status >= 429 ? "unavailable" : "broken");
    return new Failure(kind, problem.message, Number(response.headers.get("Retry-After")) || RETRY_AFTER_S);
  }

  static of(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure("unavailable", String(error));
  }
}
