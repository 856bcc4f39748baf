import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedWin, Queue } from '../protocol/operator.ts';
import { Card, Problem, Undo } from './Card.tsx';
import { type Desk, type Item, idOf } from './desk.ts';
import { describeSize, describeWait } from './words.ts';

/** Each card that shows costs the phone a run of the solver. */
const CARDS_AT_ONCE = 20;

interface CardsProps {
  desk: Desk;
  title: string;
  items: Item[];
  /** How many there are now, listed or not. */
  total: number;
  about: string;
}

function Cards({ desk, title, items, total, about }: CardsProps): JSX.Element {
  const [shown, setShown] = useState(CARDS_AT_ONCE);
  return (
    <section class="part">
      <h2>
        {title}: {total}
      </h2>
      <p class="note">{about}</p>
      <ul class="part">
        {items.slice(0, shown).map((item) => (
          <Card key={idOf(item)} desk={desk} listed={item} />
        ))}
      </ul>
      {items.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + CARDS_AT_ONCE)}>
          Show more
        </button>
      )}
      {items.length <= shown && total > items.length && (
        <p class="note">Refresh to see the rest.</p>
      )}
    </section>
  );
}

function Figures({ queue }: { queue: Queue }): JSX.Element {
  const { winsToday, databaseBytes, oldestHeldAt } = queue;
  const figures = {
    'Wins today (UTC)': winsToday.toLocaleString('en'),
    'Database size': describeSize(databaseBytes),
    'Oldest wait': oldestHeldAt === null ? 'None' : describeWait(oldestHeldAt),
  };
  return (
    <dl class="panel figures">
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Those from before the last refresh. */
function Earlier({ desk }: { desk: Desk }): JSX.Element | null {
  const earlier = desk.decided.value.filter((decided) => !desk.isOnCard(decided));
  if (earlier.length === 0) return null;
  return (
    <section class="part">
      <h2>Decided in this browser</h2>
      <ul class="panel">
        {earlier.map((decided) => (
          <li key={`${decided.id} ${decided.at}`} class="earlier" data-decided={decided.id}>
            <p>{decided.subject}</p>
            <Undo desk={desk} decided={decided} />
            <Problem desk={desk} id={decided.id} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Lists({ desk }: { desk: Desk }): JSX.Element | null {
  const [queue, lists] = [desk.queue.value, desk.lists.value];
  if (!queue || !lists) return null;
  const { waiting, leaders } = lists;
  const isDecided = ({ winId }: ListedWin): boolean =>
    (desk.standings.value[winId] ?? 'public') !== 'public';
  return (
    <>
      <Figures queue={queue} />
      <Cards
        desk={desk}
        title="Waiting"
        about="Held, doubted or reported, the most suspect first."
        items={waiting}
        total={queue.wins.total + queue.names.total}
      />
      <Cards
        desk={desk}
        title="Top ten, not looked at"
        about="These are on the world’s tables. Approve one to take it off this list."
        items={leaders.items}
        total={leaders.total - leaders.items.filter(isDecided).length}
      />
      <Earlier desk={desk} />
      <button type="button" class="button" data-action="sign-out" onClick={() => desk.signOut()}>
        Sign out
      </button>
    </>
  );
}

export function OperatorPage({ desk }: { desk: Desk }): JSX.Element {
  const access = desk.access.value;
  return (
    <main class="page operator">
      <header class="bar">
        <h1>Operator</h1>
        {access !== 'signed-out' && (
          <button
            type="button"
            class="button"
            data-action="refresh"
            aria-disabled={desk.busy.value.includes('')}
            onClick={() => desk.refresh()}
          >
            Refresh
          </button>
        )}
      </header>
      <Problem desk={desk} id="" />
      {access === 'signed-in' && <Lists desk={desk} />}
      {access === 'signed-out' && (
        <p class="panel">
          This browser is not signed in. If you run this site, open a new link from the command
          <code>solitaire-th sign-in</code>
        </p>
      )}
    </main>
  );
}
