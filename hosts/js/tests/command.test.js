import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { PACKAGE, ROOT, folder, native, ok, run, wasm } from "./common.js";

test("each command prints and writes what the native one does", () => {
  const files = {
    "broken.luau": "define.buff('a', { duraton = 1 })",
    "失败.luau": "test('no', function() expect.equal(1, 2) end)",
  };
  const [here, there] = [folder(files), folder(files)];
  const lines = [
    "new mage",
    "new mage",
    "check mage",
    "check broken.luau",
    "check nothing",
    "test mage",
    "test 失败.luau",
    "run mage --log --record a.replay",
    "run mage --seconds 2 --save a.save --sync-test",
    "run mage --load a.save --json",
    "run mage --save mage/bolt.luau",
    "replay a.replay",
    "sim mage --runs 5 --set unit.goblin.stats.max_hp=80,120 --csv a.csv --html a.html",
    "run --seed x",
    "--version",
  ];
  for (const line of lines) assert.deepEqual(wasm(here, line), native(there, line), line);
  for (const file of ["a.replay", "a.save", "a.csv", "a.html", "mage/hero.luau"]) {
    assert.ok(readFileSync(join(here, file)).equals(readFileSync(join(there, file))), file);
  }
});

test("links and names that are not UTF-8 hide no file", () => {
  const here = folder({
    "pack/art/imp.luau": "define.unit('imp', {})",
    "pack/extra/z.test.luau": "test('fails', function() expect.equal(1, 2) end)",
  });
  symlinkSync("art", join(here, "pack/pictures"));
  symlinkSync("nowhere", join(here, "pack/lost"));
  for (const inside of ["pack", "pack/extra"])
    writeFileSync(Buffer.from(join(here, inside, "caf\xe9.txt"), "latin1"), "");
  for (const line of ["check pack", "test pack"]) assert.deepEqual(wasm(here, line), native(here, line), line);
  assert.match(wasm(here, "test pack").stdout, /0 passed, 1 failed/);
});

test("it reads and writes pipes", () => {
  const here = folder();
  const line = `"$@" run shooter --seconds 1 --record a.replay >/dev/null
    cat a.replay | "$@" replay /dev/stdin
    "$@" sim shooter --runs 1 --seconds 1 --csv /dev/stdout | cat`;
  const piped = (...command) => ok(run(here, "sh", "-ec", line, "sh", ...command));
  assert.equal(piped(process.execPath, join(PACKAGE, "cli.js")), piped(process.env.FRACAS));
});

test("each game passes its tests, and plays as it does natively", () => {
  for (const golden of readdirSync(join(ROOT, "crates/fracas-cli/tests/golden")).filter((name) =>
    name.endsWith(".txt"),
  )) {
    const game = golden.replace(".txt", "");
    ok(wasm(ROOT, `test ${game}`));
    assert.equal(
      ok(wasm(ROOT, `run ${game}`)),
      readFileSync(join(ROOT, "crates/fracas-cli/tests/golden", golden), "utf8"),
    );
  }
});

test("the sandbox and its arithmetic hold", () => {
  for (const rules of ["determinism", "sandbox", "same-limits", "same-memory"])
    ok(wasm(ROOT, `test crates/fracas-script/tests/rules/${rules}.luau`));
});

test("long output is whole for a slow reader", () => {
  const line = "run shooter --log --seconds 30";
  const piped = run(ROOT, "sh", "-c", `"$0" "$1" ${line} | (sleep 3; cat)`, process.execPath, join(PACKAGE, "cli.js"));
  assert.equal(ok(piped), ok(native(ROOT, line)));
});

test("an export holds only what the pack reads, and writes over nothing else", () => {
  const here = folder({ "mine/notes.txt": "kept" });
  ok(wasm(here, "new mage"));
  writeFileSync(join(here, "mage/secrets.json"), "{}");
  for (let turn = 0; turn < 2; turn++) ok(wasm(here, "export mage --to site"));
  const paths = Object.keys(unzipSync(readFileSync(join(here, "site/fracas-pack.zip"))));
  assert.ok(
    paths.includes("pack/hero.luau") && !paths.some((path) => /secrets|\.test\.|\/\./.test(path)),
    paths.join(),
  );
  assert.equal(ok(native(here, "run site/fracas-pack.zip")), ok(native(here, "run mage")));
  assert.match(wasm(here, "export mage --to mine").stderr, /holds other files/);
  assert.ok(!existsSync(join(here, "mine/index.html")));
});
