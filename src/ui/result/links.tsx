// What can be done with a deal once its game is over, and its seed no secret.
import type { JSX } from 'preact';
import type { Deal } from '../../play/session/deals.ts';
import { againPath, pathOf } from '../navigation/paths.ts';
import { useStrings } from '../services.ts';

export function ReviewLink({ deal }: { deal: Deal }): JSX.Element {
  return <a href={pathOf({ screen: 'review', id: deal.id })}>{useStrings().review.title}</a>;
}

export function AgainLink({ deal }: { deal: Deal }): JSX.Element {
  return (
    <a href={againPath(deal)} data-intent="continue" data-replace>
      {useStrings().result.again}
    </a>
  );
}
