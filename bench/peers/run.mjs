// node run.mjs [--peer NAME] [--measure NAME] [--runs N]: prints one JSON object. See README.md.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const PLAN = {
  'boardgameio-memory': ['engine', 'load1', 'load100', 'memory', 'bundle'],
  'boardgameio-flatfile': ['load1', 'load100', 'memory'],
  'boardgameio-delta': ['load1', 'load100'],
  'colyseus-immediate': ['load1', 'load100', 'memory', 'bundle'],
  'colyseus-default': ['load1', 'load100'],
};
const path = (file) => fileURLToPath(new URL(file, import.meta.url));
const median = (xs) => xs.sort((a, b) => a - b)[xs.length >> 1];

const { values: args } = parseArgs({
  options: { peer: { type: 'string' }, measure: { type: 'string' }, runs: { type: 'string', default: '1' } },
});
const jobs = Object.entries(PLAN)
  .flatMap(([peer, measures]) => measures.map((measure) => [peer, measure]))
  .filter(([peer, measure]) => peer.startsWith(args.peer ?? '') && measure === (args.measure ?? measure));
if (jobs.length === 0 || !/^[13579]$/.test(args.runs)) {
  console.error('usage: node run.mjs [--peer NAME] [--measure NAME] [--runs 1|3|5|7|9]\n', PLAN);
  process.exit(2);
}

const results = {};
for (const [peer, measure] of jobs) {
  if (jobs.length > 1) console.error(peer, measure);
  // The engine figure is for one core, so its compiler and collector threads are turned off.
  const flags = measure === 'engine' ? ['--single-threaded'] : [];
  const runs = Array.from({ length: +args.runs }, () => JSON.parse(execFileSync(
    process.execPath, [...flags, path('measure.mjs'), peer, measure],
    { env: { ...process.env, NODE_ENV: 'production' }, stdio: ['ignore', 'pipe', 'inherit'] },
  )));
  (results[peer] ??= {})[measure] = Object.fromEntries(Object.keys(runs[0]).map((k) => [k, median(runs.map((r) => r[k]))]));
}

console.log(JSON.stringify({
  machine: { node: process.version, cpu: cpus()[0].model, cores: availableParallelism() },
  packages: JSON.parse(readFileSync(path('package.json'))).dependencies,
  runs: +args.runs,
  results,
}, null, 2));
