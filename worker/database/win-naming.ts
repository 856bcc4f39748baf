/** Decides what a request makes of a win's name. It reads and writes nothing. */

import { isSamePlayer, type Player } from '../../src/protocol/wins.ts';
import { DOUBTS, NAME_DOUBTS, PLAY_DOUBTS } from '../doubt/reasons.ts';

const FLOOD = DOUBTS['flood-of-names'];

/** Whom a win stands under. */
export interface Signature extends Player {
  owner: string;
  /** Null for a plain name. */
  id: string | null;
}

export interface WinNaming {
  /** What the leaderboards show. */
  shown: Signature | null;
  /** What waits for the operator, and why. */
  held: (Signature & { doubts: number }) | null;
  isTakenOff: boolean;
  naming: number;
  /** Null if the win was stored before there were doubts. */
  doubts: number | null;
}

export interface Claim {
  /** Null takes the name off. */
  signature: Signature | null;
  naming?: number;
  holds: boolean;
  isFlooding: boolean;
  /** Looking at a name is dear, so these are called only where they count. */
  doubtName(): number;
  doubtPlay(): Promise<number>;
}

/** A request with no `naming` always counts, and leaves the stored one as it is. */
export function isOutdated(naming: number | undefined, stored: number): boolean {
  return naming !== undefined && naming < stored;
}

/** The same name and `naming` without the key do not take a win from its player. */
export function isRepeat(win: WinNaming, { signature, naming }: Claim): boolean {
  const present = win.held ?? win.shown;
  if (!isSamePlayer(present, signature) || (naming ?? win.naming) !== win.naming) return false;
  if (!signature) return win.isTakenOff;
  return signature.owner === present?.owner || (!signature.id && naming !== undefined);
}

export async function applyClaim(win: WinNaming, claim: Claim): Promise<WinNaming> {
  const { shown, held } = win;
  const { signature, naming = win.naming } = claim;
  // A win that was ranked before there were doubts is not doubted afterwards.
  const had = win.doubts ?? (shown ? 0 : await claim.doubtPlay());
  const ofPlay = had & PLAY_DOUBTS;
  if (!signature) return { shown: null, held: null, isTakenOff: true, naming, doubts: ofPlay };

  const keepsName = signature.name === shown?.name;
  const keepsOwner = signature.owner === shown?.owner;
  const ofName = keepsName ? had & NAME_DOUBTS : claim.doubtName();
  let ofSender = claim.isFlooding ? FLOOD : 0;
  if (signature.owner === held?.owner) ofSender = held.doubts & FLOOD;
  if (keepsOwner) ofSender = had & FLOOD;
  const doubts = ofPlay | ofName | ofSender;

  // A win on the leaderboards is never held for what it already shows.
  const reasons = shown ? (keepsName ? 0 : ofName) | (keepsOwner ? 0 : ofSender) : doubts;
  // Turning holding off lets in no win that it has held for its play.
  const holds = claim.holds || ((held?.doubts ?? 0) & PLAY_DOUBTS) !== 0;
  if (holds && reasons) return { ...win, naming, held: { ...signature, doubts: reasons } };
  return { shown: signature, held: null, isTakenOff: false, naming, doubts };
}
