import { execFileSync } from "node:child_process";
import { compile } from "json-schema-to-typescript";
import { expect, test } from "vitest";

const python = process.env.PYTHON ?? ".venv/bin/python";

/** Pydantic gives every field a title, and each would become a type of its own. */
function withoutFieldTitles(key: string, value: unknown): unknown {
  if (key === "properties") for (const field of Object.values(value as object)) delete field.title;
  return value;
}

test("the page's types match sse_contract (`npm run contract` rewrites them)", { timeout: 60_000 }, async () => {
  const schema = execFileSync(python, ["-m", "sse_contract"], { cwd: "..", encoding: "utf8" });
  const types = await compile(JSON.parse(schema, withoutFieldTitles), "Contract", {
    additionalProperties: false,
    bannerComment: "// Generated from sse_contract by `npm run contract`.",
    style: { printWidth: 120 },
  });
  const unions = 'export type ToPage = Contract["toPage"];\nexport type FromPage = Contract["fromPage"];\n';
  await expect(types + unions).toMatchFileSnapshot("../src/contract.ts");
});
