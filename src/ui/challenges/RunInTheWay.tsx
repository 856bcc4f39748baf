import type { JSX } from 'preact';
import { type DealFacts, hasRunOut, isOpen, type RunOf } from '../../play/session/deals.ts';
import { pathOf } from '../navigation/paths.ts';
import { Page } from '../parts/Page.tsx';
import { useStrings } from '../services.ts';
import { GiveUp } from './GiveUp.tsx';

interface Props {
  title: string;
  message: string;
  run: RunOf<DealFacts>;
}

/** In place of what would show how a deal is won, while the server still has its try open. */
export function RunInTheWay({ title, message, run }: Props): JSX.Element {
  const { challenge: words, lesson } = useStrings();
  return (
    <Page title={title}>
      <p>{message}</p>
      <a class="button primary" href={pathOf({ screen: 'challenge', id: run.origin.challenge })}>
        {lesson.toChallenge}
      </a>
      {isOpen(run) || hasRunOut(run) ? <GiveUp run={run} /> : <p class="note">{words.waiting}</p>}
    </Page>
  );
}
