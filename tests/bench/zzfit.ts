import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { rulesOf } from '../../src/engine/compile.ts';
import { deal } from '../../src/engine/deal.ts';
import { FEATURES } from '../../src/search/features.ts';
import { GeneralSearch } from '../../src/solver/general/search.ts';

const X = {};
function solveGenerally(r, d, b, w) {
  const s = new GeneralSearch(
    r,
    { ...w, stagesPerMisfit: Math.max(0, Math.min(1, w.spread ?? 0)) },
    d,
  );
  const o = s.run(b);
  X.size = s.size;
  X.furthest = s.leastDisorder;
  return o;
}

import { NodeBudget } from '../../src/solver/node-budget.ts';

const E = process.env;
X.stage = +(E.S ?? 1);
const N = +(E.N ?? 2000),
  G = +(E.G ?? 25),
  P = 5,
  D = +(E.D ?? 6);
const SCALE = {
  heightSquared: 0.1,
  downSquared: 0.3,
  run: 0.2,
  lowBase: 0.2,
  overNext: 0.5,
  lowInWaste: 0.15,
  uneven: 0.1,
  rut: 0.1,
  spread: 0.05,
  highMisfit: 0.3,
  room: 8,
  shortColumn: 10,
  emptyColumn: 5,
  downRoot: 5,
  passUsed: 0,
};
for (const game of process.argv.slice(2)) {
  const rules = rulesOf(game);
  const w = JSON.parse(
    readFileSync(
      existsSync(`/tmp/x/${game}.json`)
        ? `/tmp/x/${game}.json`
        : `/tmp/x/${rules.declared.home === 'whole-runs' ? 'runs' : 'base'}.json`,
      'utf8',
    ),
  );
  let n = 0;
  const t = Date.now();
  const log = [];
  for (let g = 0; g < G; g++) {
    const deals = Array.from({ length: D }, () =>
      deal(rules, createHash('md5').update(`fit ${game} ${t} ${n++}`).digest('hex')),
    );
    const lost = new Set();
    const loss = (w) =>
      deals.map((d) => {
        if (lost.has(d)) return 0;
        const s = solveGenerally(rules, d, new NodeBudget({ nodes: N }), w);
        if (s.result === 'impossible') lost.add(d);
        return (
          Math.log(X.size) * (s.plays ? 1 : 0) +
          (s.plays ? 0 : Math.log(N * 4) + 0.5 + Math.log1p(X.furthest) / 2)
        );
      });
    const trials = [];
    for (let p = 0; p < P; p++) {
      const step = Object.fromEntries(
        [...FEATURES, 'rut', 'spread'].map((f) => [
          f,
          (Math.random() < 0.5 ? -1 : 1) * (0.3 * Math.abs(w[f] ?? 0) + (SCALE[f] ?? 1.5)),
        ]),
      );
      const at = (k) =>
        Object.fromEntries(Object.keys(step).map((f) => [f, (w[f] ?? 0) + k * step[f]]));
      trials.push({ step, a: loss(at(1)), b: loss(at(-1)) });
    }
    const mean = (l) =>
      l.reduce((s, x, i) => s + (lost.has(deals[i]) ? 0 : x), 0) / Math.max(1, D - lost.size);
    const diffs = trials.map(({ a, b }) => mean(b) - mean(a));
    const norm = Math.hypot(...diffs) || 1;
    const rate = 0.5 * (1 - (0.7 * g) / G);
    trials.forEach(({ step }, i) => {
      for (const f in step) w[f] = (w[f] ?? 0) + ((rate * diffs[i]) / norm) * step[f];
    });
    w.rut = Math.abs(w.rut);
    w.spread = Math.max(0, Math.min(1, w.spread));
    log.push(trials.reduce((s, { a, b }) => s + mean(a) + mean(b), 0) / P / 2);
  }
  for (const f in w) w[f] = +w[f].toPrecision(2);
  writeFileSync(`/tmp/x/${game}.json`, JSON.stringify(w));
  console.log(
    game,
    (Date.now() - t) / 1000,
    log.map((x) => x.toFixed(1)).join(' '),
    JSON.stringify(w).replaceAll('"', ''),
  );
}
