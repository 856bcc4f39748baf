import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Decision, type ListedWin, REASONS } from '../protocol/operator.ts';
import { isolate } from '../ui/format.ts';
import { type Decided, type Desk, type Item, idOf } from './desk.ts';
import { describeComparison, describePlace, describeWait, describeWin } from './words.ts';

interface Choice {
  action: string;
  label: string;
  done: string;
  decision: Decision;
}

const isWin = (item: Item): item is ListedWin => 'winId' in item;

/** A name can be banned apart from its player, which is how a rename is turned down. */
function choicesFor(item: Item): Choice[] {
  const { name, playerId, reasons } = item;
  const approval: Decision = isWin(item)
    ? { to: 'approve', winId: item.winId, name }
    : { to: 'approve', playerId: item.playerId, name: item.name };
  const choices: Choice[] = [
    { action: 'approve', label: 'Approve', done: 'Approved', decision: approval },
  ];
  const add = (action: string, label: string, done: string, decision: Decision): void => {
    choices.push({ action, label, done, decision });
  };
  if (isWin(item)) add('remove', 'Remove', 'Removed', { to: 'remove', winId: item.winId });
  if (playerId) add('ban', 'Ban player', 'Player banned', { to: 'ban', playerId });
  if (name && (!playerId || reasons.some((reason) => reason.endsWith('-name'))))
    add(playerId ? 'ban-name' : 'ban', 'Ban name', 'Name banned', { to: 'ban', name });
  return choices;
}

export function Undo({ desk, decided }: { desk: Desk; decided: Decided }): JSX.Element {
  const { to, winIds, done, id } = decided;
  const taken = `, with ${winIds.length} ${winIds.length === 1 ? 'win' : 'wins'}`;
  return (
    <div class="verdict">
      <b>
        {done}
        {to === 'ban' && winIds.length > 0 && taken}
      </b>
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

/** How an item stands now, after the decisions since it was listed. */
function standingOf(desk: Desk, listed: Item) {
  const id = idOf(listed);
  const { wins, names } = desk.queue.value ?? {};
  const fresh = [...(wins?.items ?? []), ...(names?.items ?? [])].find((each) => idOf(each) === id);
  const own = desk.decided.value.find((each) => each.id === id);
  const isTakenOff = desk.decided.value.some(
    ({ to, winIds }) => to !== 'approve' && winIds.includes(id),
  );
  const isLeader = isWin(listed) && !!listed.place;
  return {
    item: fresh ?? listed,
    own,
    isTakenOff,
    isOpen: !!fresh || (isLeader && !isTakenOff && !own),
  };
}

function describeStanding({ held, heldAt }: Item, isOpen: boolean, isTakenOff: boolean): string {
  if (!isOpen) return isTakenOff ? 'Off the tables' : 'No longer waiting';
  if (!held) return 'Not held';
  return heldAt ? `Held for ${describeWait(heldAt)}` : 'Held';
}

export function Card({ desk, listed }: { desk: Desk; listed: Item }): JSX.Element {
  const id = idOf(listed);
  const { item, own, isTakenOff, isOpen } = standingOf(desk, listed);
  const win = isWin(item) ? desk.comparisons.withFindings(item) : null;
  const { name, shownAs } = item;
  const about = win ? describeWin(win) : 'A player with no win';
  const reasons = (win ?? item).reasons.filter((reason) => reason !== 'solver-line');
  // A mistaken approval can be put right directly, even where it can no longer be undone.
  const canChoose = ({ decision }: Choice): boolean =>
    isOpen || (!isTakenOff && own?.to !== 'ban' && decision.to !== 'approve');

  function choose(choice: Choice): void {
    const subject = `${isolate(name ?? 'No name yet')} · ${about}`;
    if (canChoose(choice)) void desk.decide({ id, done: choice.done, subject }, choice.decision);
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
        {own ? <Undo desk={desk} decided={own} /> : describeStanding(item, isOpen, isTakenOff)}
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
