// The real database, with each transaction made one step.
import { Database } from '../../src/storage/database.ts';
import { news, step } from './steps.ts';

let isFull = false;
/** The wishes that the present transaction has applied to the roster. */
let applied = [];

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (value, key) {
  if (key === 'roster') news[isFull ? 'refused' : 'granted'].push(...applied.splice(0));
  if (isFull) throw new DOMException('The disk is full', 'QuotaExceededError');
  if (key === 'roster') news.remembered.push(value);
  if (this.name === 'dealRecords') {
    const { id, verdict, ticket, delivery } = value;
    if (ticket) news.written.push({ deal: ticket.deal, delivery });
    else news.runs.push({ id, verdict });
  }
  return put.call(this, value, key);
};

/** The same edit of the roster, which also tells the household when a disk takes or refuses it. */
export const watched = (wish, edit) => (roster) => {
  applied.push({ wish, known: roster.players });
  return edit(roster);
};

export function steppedDatabase() {
  const database = new Database(async () => {});
  const transact = database.transact.bind(database);
  database.transact = (...values) =>
    step({}, (order) => {
      isFull = order.isFull;
      applied = [];
      return transact(...values);
    });
  return database;
}
