// A certified OpenID provider on a free port of loopback. Whoever types a name on its form is that person.
import { createServer } from "node:http";
import Provider from "../../../web/node_modules/oidc-provider/lib/index.js";

/** The Kelvin sign is no K, but its lower case is k. */
const addressOf = (sub) => `${sub === "kelvin" ? "\u212aim" : sub.split("-")[0]}@clinic.example`;

const server = createServer().listen(0, "127.0.0.1", () => {
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "vivoxx",
        client_secret: "the-clients-secret",
        application_type: "native", // So that the return address may have any port of loopback.
        redirect_uris: ["http://127.0.0.1/console/login/sso"],
      },
    ],
    pkce: { required: () => true },
    claims: { email: ["email", "email_verified"] },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, email: addressOf(sub), email_verified: !sub.endsWith("-unverified") }),
    }),
  });
  server.on("request", provider.callback());
  console.log(issuer);
});
