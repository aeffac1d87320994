import type { Frontage, NewSession, Problem, SessionTicket, WaitingPlace } from "./contract";
import { Failure } from "./failure";

/** The API names its own failures within 3 s. */
const TIMEOUT_MS = 4000;

async function request<Reply>(path: string, key: string, body?: object): Promise<Reply> {
  function unanswered(error: Error): never {
    throw new Failure("offline", `The API at ${location.host} did not answer (${error.name}).`);
  }
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
    body: JSON.stringify(body),
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(unanswered);
  if (response.ok) return response.json().catch(unanswered);
  const fromProxy: Problem = { code: "", message: `${path} answered ${response.status}.` };
  throw Failure.ofProblem({ ...fromProxy, ...(await response.json().catch(() => ({}))) }, response);
}

/** The API, as a kiosk's key or a patient's link may use it. */
export class Api {
  constructor(
    readonly venue: "kiosk" | "waiting_room",
    private readonly clinicId: string,
    private readonly key: string,
    private readonly frontagePath = `/v1/frontage/${clinicId}`,
  ) {}

  /** The credential is the address's fragment, which reaches no log and needs no storage. */
  static at({ pathname, search, hash }: Location): Api {
    const [, page, clinicId = ""] = pathname.split("/");
    if (page === "try") return new Api("kiosk", clinicId, "", `/v1/trials/${clinicId}/frontage`);
    return page === "wait"
      ? new Api("waiting_room", encodeURIComponent(new URLSearchParams(search).get("clinic") ?? ""), hash.slice(1))
      : new Api("kiosk", clinicId, hash.slice(1));
  }

  readonly frontage = async (): Promise<Frontage> => {
    if (this.venue === "kiosk") return request(this.frontagePath, this.key);
    if (!this.key) throw new Failure("linkUnknown", "The link was cut off before its #. Open the whole of it.");
    return request("/v1/waiting/frontage", this.key);
  };

  readonly emergencyNumber = (): Promise<string> => request(`/v1/emergency-numbers/${this.clinicId}`, "");

  readonly place = (): Promise<WaitingPlace> => request("/v1/waiting/place", this.key);

  async startSession(locale: string): Promise<SessionTicket> {
    const { clinic, key } = await this.frontage();
    const session: Partial<NewSession> = { clinicId: clinic.id, locale, venue: this.venue };
    return request("/v1/sessions", key, session);
  }
}
