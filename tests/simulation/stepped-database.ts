// The real database, with each transaction made one step.
import { Database } from '../../src/storage/database.ts';
import { news, step } from './steps.ts';

let isFull = false;

const { put, delete: remove } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  if (isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
  if (this.name === 'wins' || this.name === 'dailyWins') {
    const { deal, state, player, problem } = value;
    news.written.push({ store: this.name, deal, state, player, problem });
  }
  if (key === 'player') news.remembered.push(value);
  return put.call(this, value, key);
};
IDBObjectStore.prototype.delete = function (key) {
  if (key === 'player') news.remembered.push(null);
  return remove.call(this, key);
};

export function steppedDatabase() {
  const database = new Database();
  const transact = database.transact.bind(database);
  database.transact = (...values) =>
    step({}, (order) => {
      isFull = order.isFull;
      return transact(...values);
    });
  return database;
}
