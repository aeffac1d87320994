import { createContext } from "preact";
import type { Api } from "../api";

/** Where this page is open. The number is missing only while the API has named no clinic. */
export const Place = createContext<{ venue: Api["venue"]; emergencyNumber?: string }>({ venue: "kiosk" });
