import { readFileSync } from 'node:fs';
import { compile } from '../../src/engine/compile.ts';
import { declarationOf } from '../../src/engine/games.ts';
import { cardName } from '../../src/engine/cards.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { keyOf } from '../../src/search/key.ts';
const rules = compile('spider1', { ...declarationOf('spider1'), columns: [2,2,2] });
const p = JSON.parse(readFileSync('/tmp/x/pos.json','utf8'));
const show = (p) => p.piles.slice(0,4).map((c,i) => c.map(cardName).map(x=>x[0]).join('')+':'+p.down[i]).join(' ');
console.log(show(p));
const seen = new Map([[show(p), p]]); const byKey = new Map();
for (const q of seen.values()) { const k = keyOf(rules,q); if (byKey.has(k)) console.log('same', byKey.get(k), '|', show(q)); byKey.set(k, show(q));
 if (rules.isWon(q)) { for (let x=q;x;x=x.from) console.log(show(x)); break; }
 for (const n of [rules.useStock(q), ...legalMoves(rules,q).map(m=>rules.afterMove(q,m))]) if (n.piles && !seen.has(show(n))) seen.set(show(n), {...n, from:q}); }
