import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type ListedWin, REASONS } from '../protocol/operator.ts';
import { isolate } from '../ui/format.ts';
import { type Choice, choicesFor } from './choices.ts';
import { type Decided, type Desk, type Item, idOf, isWin } from './desk.ts';
import { describeComparison, describePlace, describeWait, describeWin } from './words.ts';

const STANDINGS = {
  removed: 'Removed',
  banned: 'Off the tables, by a ban',
  withdrawn: 'Its player has taken it off',
  approved: 'Approved',
  unnamed: 'It has no name, and is on no table',
  public: 'Public',
};

export function Undo({ desk, decided }: { desk: Desk; decided: Decided }): JSX.Element {
  const { done, id } = decided;
  return (
    <div class="verdict">
      <b>{done}</b>
      <button
        type="button"
        class="button"
        data-action="undo"
        aria-disabled={desk.busy.value.includes(id)}
        onClick={() => desk.undo(decided)}
      >
        Undo
      </button>
    </div>
  );
}

function Likeness({ desk, win }: { desk: Desk; win: ListedWin }): JSX.Element {
  const { comparisons, queue, lists } = desk;
  useEffect(() => comparisons.request(win, queue.peek()?.floors ?? {}), [lists.value]);
  const comparison = comparisons.byWin.value[win.winId];
  const isAlike = typeof comparison === 'object' && comparison.reasons.includes('solver-line');
  return <p class={isAlike ? 'likeness problem' : 'likeness'}>{describeComparison(comparison)}</p>;
}

/** How an item stands now, by the server's last word. */
function standingOf(desk: Desk, listed: Item) {
  const id = idOf(listed);
  const { wins, names } = desk.queue.value ?? {};
  const queued = [...(wins?.items ?? []), ...(names?.items ?? [])].find(
    (each) => idOf(each) === id,
  );
  const standing = isWin(listed) ? (desk.standings.value[id] ?? 'public') : null;
  const words = queued?.held
    ? `Held${queued.heldAt ? ` for ${describeWait(queued.heldAt)}` : ''}`
    : standing && STANDINGS[standing];
  const isShown = standing === 'public' || standing === 'approved';
  return {
    item: queued ?? listed,
    words: words ?? (queued ? 'Public' : 'No longer waiting'),
    canApprove: !!queued || standing === 'public',
    canTakeOff: !!queued || isShown,
  };
}

export function Card({ desk, listed }: { desk: Desk; listed: Item }): JSX.Element {
  const id = idOf(listed);
  const { item, words, canApprove, canTakeOff } = standingOf(desk, listed);
  const own = desk.decided.value.find((each) => each.id === id && desk.isOnCard(each));
  const win = isWin(item) ? desk.comparisons.withFindings(item) : null;
  const { name, shownAs } = item;
  const about = win ? describeWin(win) : 'A player with no win';
  const reasons = (win ?? item).reasons.filter((reason) => reason !== 'solver-line');
  const canChoose = ({ action }: Choice): boolean =>
    action === 'approve' ? canApprove : canTakeOff;

  function choose(choice: Choice): void {
    const subject = `${isolate(name ?? 'No name yet')} · ${about}`;
    if (canChoose(choice)) void desk.decide({ id, subject }, choice.decision, choice.describe);
  }

  return (
    <li class="panel card" data-win={win?.winId} data-player={win ? undefined : id}>
      <div class="facts">
        <div>
          <h3>{name === null ? <i>No name yet</i> : <bdi>{name}</bdi>}</h3>
          <p>{about}</p>
          {win?.place && <p>{describePlace(win.place)}</p>}
          {shownAs && (
            <p>
              A new name for <bdi>{shownAs}</bdi>
            </p>
          )}
        </div>
        {win && (
          <a class="button" href={win.replay} target="_blank" rel="noreferrer">
            Watch
          </a>
        )}
      </div>
      {reasons.length > 0 && (
        <ul class="reasons">
          {reasons.map((reason) => (
            <li key={reason} data-reason={reason}>
              {REASONS[reason].means}
            </li>
          ))}
          {win && win.reports > 1 && <li>{win.reports} reports</li>}
        </ul>
      )}
      {win && <Likeness desk={desk} win={win} />}
      <div class="choices">
        {choicesFor(win ?? item).map((choice) => (
          <button
            key={choice.action}
            type="button"
            class="button"
            data-action={choice.action}
            aria-disabled={desk.busy.value.includes(id) || !canChoose(choice)}
            onClick={() => choose(choice)}
          >
            {choice.label}
          </button>
        ))}
      </div>
      <div class="standing" role="status">
        {own ? <Undo desk={desk} decided={own} /> : words}
      </div>
      <Problem desk={desk} id={id} />
    </li>
  );
}

export function Problem({ desk, id }: { desk: Desk; id: string }): JSX.Element | null {
  const problem = desk.problems.value[id];
  return problem ? (
    <p class="problem" role="alert">
      {problem}
    </p>
  ) : null;
}
