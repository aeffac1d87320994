import { createContext } from "preact";
import type { Api } from "../api";
import type { Frontage } from "../contract";

/** Where this page is open. The frontage is missing only while the API has never answered. */
export const Place = createContext<{ venue: Api["venue"]; frontage?: Frontage }>({ venue: "kiosk" });
