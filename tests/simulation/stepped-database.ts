// Stands between the stores and the real database.ts, and makes each transaction one step.
import * as database from '../../src/storage/database.ts';
import { news, step } from './steps.ts';

export * from '../../src/storage/database.ts';

let isFull = false;

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  if (isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
  if (this.name === 'wins') {
    const { seed, state, player, problem } = value;
    news.written.push({ seed, state, player, problem });
  }
  if (this.name === 'player') news.remembered.push(value);
  return put.call(this, value, key);
};

function stepped(transaction) {
  return (...values) =>
    step({}, (order) => {
      isFull = order.isFull;
      return transaction(...values);
    });
}

export const read = stepped(database.read);
export const readAll = stepped(database.readAll);
export const write = stepped(database.write);
export const update = stepped(database.update);
