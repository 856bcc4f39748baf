import type * as v from 'valibot';
import {
  ChallengeSchema,
  MakeReplySchema,
  type MakeRequest,
  type ReplayRequest,
  RunReplaySchema,
  StartReplySchema,
  type StartRequest,
} from '../protocol/challenges.ts';
import { type Api, type Failure, failureOf } from './api.ts';

const REFUSALS = [
  'not-found',
  'not-yet',
  'challenge-full',
  'challenge-closed',
  'removed',
  'rate-limited',
] as const;

/** Why a request about a challenge brought nothing. */
export type ChallengeProblem = (typeof REFUSALS)[number] | Failure;

/** Every request about a challenge but a run's finish, which goes through the queue. */
export class ChallengeApi {
  constructor(private readonly api: Api) {}

  make(request: MakeRequest) {
    return this.ask('challenges', MakeReplySchema, request);
  }

  read(id: string) {
    return this.ask(`challenges/${id}`, ChallengeSchema);
  }

  start(id: string, request: StartRequest) {
    return this.ask(`challenges/${id}/start`, StartReplySchema, request);
  }

  replay(id: string, request: ReplayRequest) {
    return this.ask(`challenges/${id}/replays`, RunReplaySchema, request);
  }

  private async ask<Reply extends object>(
    path: string,
    schema: v.GenericSchema<unknown, Reply>,
    request?: object,
  ): Promise<Reply | ChallengeProblem> {
    const answer = await this.api.request(request ? 'POST' : 'GET', path, schema, request);
    if (answer.kind === 'ok') return answer.body;
    return (
      REFUSALS.find((code) => answer.kind === 'error' && answer.code === code) ?? failureOf(answer)
    );
  }
}
