import assert from "node:assert/strict";
import { test } from "node:test";
import { shortName } from "../../src/ui/short-names";

test("cut names keep what tells them apart", () => {
  const names = [
    "Maria Grazia Rossi",
    "Maria Grazia Russo",
    "Maria Grazia",
    "Bartolomeo Neri",
    "Zoë",
  ];
  assert.deepEqual(
    names.map((name) => shortName(name, names, 10)),
    ["Maria…ossi", "Maria…usso", "Maria Gra…", "Bartolome…", "Zoë"],
  );
});
