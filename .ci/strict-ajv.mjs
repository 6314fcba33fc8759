// Holds a game's schemas to Ajv's strict mode, with no other option. Takes the schema's path, then the samples'.
import assert from 'node:assert/strict';
import console from 'node:console';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { argv } from 'node:process';
import Ajv2020 from 'ajv/dist/2020.js';

const [schema, samples] = argv.slice(2).map((path) => JSON.parse(readFileSync(path, 'utf8')));
const { accepted, refused, rulesSchemas, presets } = samples;
for (const cases of [accepted, refused, Object.keys(rulesSchemas), presets]) {
  assert.ok(cases.length > 0, 'the samples lack a kind of case');
}

const ajv = new Ajv2020({ strict: true });
const root = ajv.addSchema(schema, 'game').getSchema('game');
// Ajv compiles, and so checks, only the definitions that are asked for.
const definitions = new Map(Object.keys(schema.$defs).map((name) => [name, ajv.getSchema(`game#/$defs/${name}`)]));

function assertAccepts(validate, name, text) {
  assert.ok(validate(JSON.parse(text)), `${name} refuses ${text}: ${ajv.errorsText(validate.errors)}`);
}

function assertRefuses(validate, name, text) {
  assert.ok(!validate(JSON.parse(text)), `${name} accepts ${text}`);
}

for (const { definition, text } of accepted) {
  assertAccepts(definitions.get(definition), definition, text);
  assertAccepts(root, 'The root', text);
}
for (const { definition, text } of refused) {
  assertRefuses(definitions.get(definition), definition, text);
}
for (const text of ['42', 'null', '"skull"', '[]', '{"type":"nonsense"}']) {
  assertRefuses(root, 'The root', text);
}

// An argument is a whole number, a word, or the null that readers skip.
const rejection = definitions.get('Rejection');
assertAccepts(rejection, 'Rejection', '{"code":"x","arguments":{"a":1,"b":"word","c":null}}');
assertRefuses(rejection, 'Rejection', '{"code":"x","arguments":{"a":1.5}}');

for (const [language, form] of Object.entries(rulesSchemas)) {
  const validate = ajv.compile(form);
  const name = `The rules schema in ${language}`;
  presets.forEach((text) => assertAccepts(validate, name, text));
  assertRefuses(validate, name, '{"novelty":1}');
  Object.keys(form.properties).forEach((option) => assertRefuses(validate, name, `{"${option}":1.5}`));
}

console.log(
  `Strict Ajv compiles the ${definitions.size} definitions of ${basename(argv[2])} and the rules schemas in`,
  `${Object.keys(rulesSchemas).join(', ')}; it accepts ${accepted.length} samples and refuses ${refused.length}`,
);
