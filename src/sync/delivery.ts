// What a win's delivery asks of the server, and what the roster and each answer make of it.
import type { WinReply, WinRequest } from '../protocol/wins.ts';
import type { Delivery } from '../storage/deal.ts';
import {
  currentPlayer,
  isWithdrawn,
  type LocalPlayer,
  namingAfter,
  ownerOf,
  type Roster,
} from '../storage/roster.ts';
import { type Answer, isPutOffForToday } from './api.ts';

/** A `clock-mismatch` that comes back later than this after the win may be the network's fault. */
export const PROMPT_ANSWER_MS = 3_000;

/** The part of a request that says whose the win is. With none of it, the win stays as it stands. */
export type Claim = Pick<WinRequest, 'player' | 'withdraw' | 'naming'>;

function isRemoved({ status }: Delivery): boolean {
  return status.kind === 'refused' && status.problem === 'removed';
}

export function isRefusedForGood(delivery: Delivery): boolean {
  return delivery.status.kind === 'refused' && !isRemoved(delivery);
}

/** Held or removed: the operator may change that at any time, and only sending it again tells. */
export function awaitsOperator(delivery: Delivery): boolean {
  return isRemoved(delivery) || (delivery.status.kind === 'accepted' && !!delivery.reply?.held);
}

/** Puts a win under a player, and back in the queue unless it was refused for good. */
export function assign(delivery: Delivery, key: string, insists: boolean): Delivery {
  return {
    ...delivery,
    owner: { kind: 'player', key },
    naming: namingAfter(delivery.naming),
    status: isRefusedForGood(delivery) ? delivery.status : { kind: 'waiting', insists },
  };
}

/** Whether the server has a win other than as its player's. */
function standsElsewhere(delivery: Delivery, player: LocalPlayer): boolean {
  const { status, reply } = delivery;
  if (status.kind === 'waiting' || isRefusedForGood(delivery) || player.problem === 'banned')
    return false;
  if (reply?.player) return reply.player.id !== player.id;
  if (status.kind !== 'accepted') return false;
  // One that went under a refused name made no claim, so an older claim could still arrive.
  return player.profile !== null || (reply?.naming ?? Infinity) < delivery.naming;
}

/**
 * A win follows its player: into a merge, and from a plain name to their key. One that is nobody's is
 * the current player's. So a change of player is one write, and cannot be left half done.
 */
export function followRoster(delivery: Delivery, roster: Roster): Delivery {
  const { owner, status } = delivery;
  if (owner.kind === 'withdrawn' || owner.kind === 'stranger') return delivery;
  const player = ownerOf(delivery, roster) ?? currentPlayer(roster);
  if (!player) return delivery;
  const isTheirs = owner.kind === 'player' && owner.key === player.key;
  if (isTheirs && !standsElsewhere(delivery, player)) return delivery;
  return assign(delivery, player.key, status.kind === 'waiting' && status.insists);
}

export function claimOf(delivery: Delivery, roster: Roster): Claim {
  const { status, naming } = delivery;
  const player = ownerOf(delivery, roster);
  if (status.kind !== 'waiting') return {};
  if (isWithdrawn(delivery, roster)) return { withdraw: true, naming };
  // Under a banned name the server would not even store it.
  if (!player?.profile || player.problem === 'banned') return {};
  return { player: { ...player.profile, key: player.key }, naming };
}

/** The win as the server has it, after a change that was made on another device. */
function adopt(accepted: Delivery, { player, naming = 0 }: WinReply, roster: Roster): Delivery {
  const key = roster.players.find(({ id }) => id === player?.id)?.key;
  const owner: Delivery['owner'] = key
    ? { kind: 'player', key }
    : { kind: player ? 'stranger' : 'withdrawn' };
  return { ...accepted, owner, naming };
}

function acknowledge(delivery: Delivery, claim: Claim, reply: WinReply, roster: Roster): Delivery {
  const { status, naming } = delivery;
  const standing = reply.naming ?? 0;
  const accepted: Delivery = { ...delivery, reply, status: { kind: 'accepted' } };
  const insists = claim.withdraw || (claim.player && status.kind === 'waiting' && status.insists);
  if (standing > naming && insists) return { ...delivery, naming: namingAfter(standing) };
  const isMoved = claim.naming === undefined && standing === naming && reply.player?.id;
  // Its player was erased on another device.
  const isTakenOff =
    !claim.withdraw && standing === naming && delivery.reply?.player && !reply.player;
  return standing > naming || isMoved || isTakenOff ? adopt(accepted, reply, roster) : accepted;
}

export interface Exchange {
  seed: string;
  /** The delivery as it was sent. */
  sent: Delivery;
  claim: Claim;
  answer: Answer<WinReply>;
  /** The answer came within `PROMPT_ANSWER_MS` of the winning action. */
  isPrompt: boolean;
}

/** Whether the server has refused the name, and said nothing of the win. */
export function refusesName(answer: Answer<unknown>): boolean {
  if (answer.kind !== 'error') return false;
  return answer.code === 'bad-name' || answer.code === 'bad-country' || answer.subject === 'name';
}

/** What an answer makes of a delivery as it stands `now`. */
export function applyAnswer(now: Delivery, exchange: Exchange, roster: Roster): Delivery {
  const { seed, sent, claim, answer, isPrompt } = exchange;
  // The player or another sender got there first, so this answer is about the past.
  if (now.status.kind !== sent.status.kind || now.naming !== sent.naming) return now;
  const tried = { ...now, tries: now.tries + 1 };
  if (answer.kind === 'ok') {
    return answer.body.seed === seed ? acknowledge(tried, claim, answer.body, roster) : tried;
  }
  if (answer.kind === 'silence' || refusesName(answer)) return tried;

  const problem = answer.code;
  const insists = now.status.kind === 'waiting' && now.status.insists;
  const waiting: Delivery = { ...tried, status: { kind: 'waiting', insists, problem } };
  const refused: Delivery = { ...tried, status: { kind: 'refused', problem } };
  switch (problem) {
    case 'rate-limited':
      return now.status.kind === 'waiting' && isPutOffForToday(answer) ? waiting : tried;
    case 'unavailable':
    case 'not-found':
      return tried;
    case 'bad-ticket':
      return waiting;
    case 'clock-mismatch':
      return isPrompt ? refused : waiting;
    case 'removed': {
      // It has taken the claim all the same, so the last reply no longer says whose it is.
      if (claim.naming === undefined || !now.reply) return refused;
      return { ...refused, reply: { ...now.reply, player: undefined } };
    }
    default:
      return refused;
  }
}
