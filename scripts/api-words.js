// Prints the candidates for shared/report/redact/api-words.ts. The argument is the "data" folder of botocore.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** How many services have to use a word. Their reference text is looser than their field names, and has examples in it. */
const MIN_SERVICES = { names: 2, text: 4 };
const WORD = /[A-Z]{2,}(?![a-z])|[A-Z]?[a-z]+/g;

/** @type {Record<keyof typeof MIN_SERVICES, Map<string, Set<string>>>} */
const servicesByWord = { names: new Map(), text: new Map() };
/** @type {Set<string>} */
const candidates = new Set();

/** @type {(place: keyof typeof MIN_SERVICES, text: string, service: string) => void} */
function count(place, text, service) {
  for (const found of text.match(WORD) ?? []) {
    const word = found.toLowerCase();
    const services = (servicesByWord[place].get(word) ?? new Set()).add(service);
    servicesByWord[place].set(word, services);
    if (services.size >= MIN_SERVICES[place]) candidates.add(word);
  }
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node scripts/api-words.js BOTOCORE_DATA_FOLDER');
  process.exit(2);
}
for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!/service-2\.json(?:\.gz)?$/.test(path)) continue;
  const [service = ''] = path.split(sep);
  for (const word of service.match(WORD) ?? []) candidates.add(word);
  const bytes = readFileSync(join(folder, path));
  JSON.parse((path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString(), (key, value) => {
    if (key === 'documentation' && typeof value === 'string') count('text', value.replace(/<[^>]*>/g, ' '), service);
    else count('names', key, service);
    return value;
  });
}
console.log(
  [...candidates]
    .filter((word) => word.length > 1)
    .sort()
    .join('\n'),
);
